#include "frontend/session.hpp"

#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Frontend/Utils.h>
#include <clang/Sema/Sema.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <unistd.h>

#include "frontend/listener.hpp"
#include "frontend/preload.hpp"
#include "frontend/tree_writer.hpp"
#include "source/tree_format.hpp"
#include "toolchain/resident_protocol.hpp"

namespace judge::frontend {
namespace {

namespace resident = toolchain::resident;

/// Notes where the first error is, and prints nothing.
class FirstError : public clang::DiagnosticConsumer {
 public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& diagnostic) override {
    if (level >= clang::DiagnosticsEngine::Error && place.isInvalid())
      place = diagnostic.getLocation();
  }

  clang::SourceLocation place;
};

/// One run of clang, with the judge's steps before code generation.
class Session {
 public:
  explicit Session(std::span<const char*> command) {
    std::shared_ptr<clang::CompilerInvocation> invocation =
        clang::createInvocation({command.data(), command.size()});
    if (!invocation) _exit(1);
    invocation->getFrontendOpts().DisableFree = true;
    invocation->getCodeGenOpts().DisableFree = true;
    invocation->getCodeGenOpts().ClearASTBeforeBackend = false;
    compiler.setInvocation(std::move(invocation));
    compiler.createDiagnostics();
    const auto files =
        llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
    files->pushOverlay(job_files_);
    compiler.createFileManager(files);
  }

  /// The tree holds as much as can be read, whatever errors there are.
  void begin_reading() {
    is_reading_ = true;
    compiler.getDiagnostics().setErrorLimit(0);
    compiler.getDiagnostics().setClient(&first_error_, false);
  }

  bool is_reading() const { return is_reading_; }

  bool has_errors() const { return first_error_.place.isValid(); }

  std::string tree() {
    const auto entry = compiler.getFileManager().getOptionalFileRef(source::solution_file);
    const clang::FileID file =
        entry ? compiler.getSourceManager().translateFile(*entry) : clang::FileID();
    if (file.isInvalid()) _exit(2);
    return write_tree(compiler.getASTContext(), compiler.getPreprocessor(), file,
                      first_error_.place);
  }

  /// Makes the job's first file the next that the parser reads.
  void enter(const Job& job, clang::SourceLocation from) {
    for (const auto& [name, text] : job.files)
      job_files_->addFile(name, 0, llvm::MemoryBuffer::getMemBufferCopy(text, name));
    include(job.files.at(0).first, from);
    if (!job.header.empty()) include(job.header, from);
    if (job.only_reads) begin_reading();
  }

  clang::CompilerInstance compiler;

 private:
  /// The file that is included last is read first.
  void include(const std::string& name, clang::SourceLocation from) {
    const clang::OptionalFileEntryRef entry = compiler.getFileManager().getOptionalFileRef(name);
    if (!entry) _exit(1);
    const clang::FileID file =
        compiler.getSourceManager().createFileID(*entry, from, clang::SrcMgr::C_User);
    compiler.getPreprocessor().markIncluded(*entry);
    compiler.getPreprocessor().EnterSourceFile(file, nullptr, from);
  }

  llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> job_files_ =
      llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  FirstError first_error_;
  bool is_reading_ = false;
};

class ReadingAction : public clang::SyntaxOnlyAction {
 public:
  explicit ReadingAction(Session& session) : session_(session) {}

 private:
  void ExecuteAction() override {
    session_.begin_reading();
    SyntaxOnlyAction::ExecuteAction();
    llvm::outs() << session_.tree();
    llvm::outs().flush();
    _exit(session_.has_errors() ? 1 : 0);
  }

  Session& session_;
};

class Interceptor : public clang::ASTConsumer {
 public:
  explicit Interceptor(Session& session) : session_(session) {}

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    if (has_job_) return true;
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(*group.begin());
    if (llvm::isa<clang::NamespaceDecl>(*group.begin())) warm_up_ = *group.begin();
    if (variable == nullptr || variable->getNameAsString() != "judge_ready_") return true;
    has_job_ = true;
    clang::Sema& sema = session_.compiler.getSema();
    // This is much of what ends a compilation, and would be the same work in every fork.
    sema.ActOnEndOfTranslationUnitFragment(clang::Sema::Normal);
    preload(*warm_up_);
    if (session_.compiler.getDiagnostics().hasErrorOccurred()) _exit(1);
    session_.enter(await_job(), variable->getLocation());
    return true;
  }

  void HandleTranslationUnit(clang::ASTContext& /*context*/) override {
    if (!session_.is_reading()) return;
    if (session_.has_errors()) finish_job(resident::rejected, "", session_.tree());
    send_tree(session_.tree());
  }

 private:
  Session& session_;
  const clang::Decl* warm_up_ = nullptr;
  bool has_job_ = false;
};

/// To the learner, the warm-up file includes nothing. An error that names it in any other way, as
/// one at the end of the input does, gets no reply: plain clang then words it.
std::string without_warm_up(llvm::StringRef diagnostics) {
  std::string kept;
  for (const llvm::StringRef line : llvm::split(diagnostics.rtrim(), '\n')) {
    if (!line.contains("resident_warm_up")) {
      kept += line.str() + "\n";
    } else if (!line.starts_with("In file included from ")) {
      _exit(1);
    }
  }
  return kept;
}

class ServingAction : public clang::EmitObjAction {
 public:
  explicit ServingAction(Session& session) : session_(session) {
    clang::CompilerInstance& compiler = session.compiler;
    compiler.getDiagnostics().setClient(
        new clang::TextDiagnosticPrinter(diagnostics_stream_, &compiler.getDiagnosticOpts()));
    compiler.setOutputStream(std::make_unique<llvm::raw_svector_ostream>(object_));
  }

 private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef file) override {
    std::vector<std::unique_ptr<clang::ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<Interceptor>(session_));
    consumers.push_back(EmitObjAction::CreateASTConsumer(compiler, file));
    return std::make_unique<clang::MultiplexConsumer>(std::move(consumers));
  }

  /// Replies before clang frees anything, which would take as long as compiling.
  void ExecuteAction() override {
    EmitObjAction::ExecuteAction();
    if (session_.compiler.getDiagnostics().hasErrorOccurred())
      finish_job(resident::rejected, without_warm_up(diagnostics_), "");
    if (object_.size() > resident::max_object_bytes) finish_job(resident::exhausted, "", "");
    finish_job(resident::succeeded, "", object_.str());
  }

  Session& session_;
  std::string diagnostics_;
  llvm::raw_string_ostream diagnostics_stream_{diagnostics_};
  llvm::SmallString<0> object_;
};

}  // namespace

void print_tree(std::span<const char*> command) {
  Session session(command);
  ReadingAction action(session);
  session.compiler.ExecuteAction(action);
  _exit(2);
}

void serve(std::span<const char*> command) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  llvm::InitializeNativeTargetAsmParser();
  Session session(command);
  ServingAction action(session);
  session.compiler.ExecuteAction(action);
  _exit(2);
}

}  // namespace judge::frontend
