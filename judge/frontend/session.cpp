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
#include "frontend/tree_writer.hpp"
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
    compiler.setInvocation(std::move(invocation));
    compiler.createDiagnostics();
    const auto files =
        llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
    files->pushOverlay(job_files_);
    compiler.createFileManager(files);
  }

  /// The tree holds as much as can be read, whatever errors there are.
  void begin_reading(clang::FileID file) {
    file_to_read_ = file;
    compiler.getDiagnostics().setErrorLimit(0);
    compiler.getDiagnostics().setClient(&first_error_, false);
  }

  bool is_reading() const { return file_to_read_.isValid(); }

  bool has_errors() const { return first_error_.place.isValid(); }

  std::string tree() {
    return write_tree(compiler.getASTContext(), compiler.getPreprocessor(), file_to_read_,
                      first_error_.place);
  }

  /// Makes the job's first file the next that the parser reads.
  void enter(const Job& job, clang::SourceLocation from) {
    compiler.getVirtualFileSystem().setCurrentWorkingDirectory("/");
    for (const auto& [name, text] : job.files)
      job_files_->addFile(name, 0, llvm::MemoryBuffer::getMemBufferCopy(text, name));
    const clang::FileID file = include(job.files.at(0).first, from);
    if (!job.header.empty()) include(job.header, from);
    if (job.only_reads) begin_reading(file);
  }

  clang::CompilerInstance compiler;

 private:
  /// The file that is included last is read first.
  clang::FileID include(const std::string& name, clang::SourceLocation from) {
    const clang::OptionalFileEntryRef entry = compiler.getFileManager().getOptionalFileRef(name);
    if (!entry) _exit(1);
    const clang::FileID file =
        compiler.getSourceManager().createFileID(*entry, from, clang::SrcMgr::C_User);
    compiler.getPreprocessor().EnterSourceFile(file, nullptr, from);
    return file;
  }

  llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> job_files_ =
      llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  FirstError first_error_;
  clang::FileID file_to_read_;
};

class ReadingAction : public clang::SyntaxOnlyAction {
 public:
  explicit ReadingAction(Session& session) : session_(session) {}

 private:
  void ExecuteAction() override {
    session_.begin_reading(session_.compiler.getSourceManager().getMainFileID());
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
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(*group.begin());
    if (has_job_ || variable == nullptr || variable->getNameAsString() != "judge_ready_")
      return true;
    has_job_ = true;
    session_.compiler.getSema().PerformPendingInstantiations();
    if (session_.compiler.getDiagnostics().hasErrorOccurred()) _exit(1);
    session_.enter(await_job(), variable->getLocation());
    return true;
  }

  void HandleTranslationUnit(clang::ASTContext& /*context*/) override {
    if (session_.is_reading())
      finish_job(session_.has_errors() ? resident::rejected : resident::succeeded, "",
                 session_.tree());
  }

 private:
  Session& session_;
  bool has_job_ = false;
};

class ServingAction : public clang::EmitObjAction {
 public:
  explicit ServingAction(Session& session) : session_(session) {}

 private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef file) override {
    std::vector<std::unique_ptr<clang::ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<Interceptor>(session_));
    consumers.push_back(EmitObjAction::CreateASTConsumer(compiler, file));
    return std::make_unique<clang::MultiplexConsumer>(std::move(consumers));
  }

  Session& session_;
};

/// To the learner, the warm-up file includes nothing.
std::string without_warm_up(llvm::StringRef diagnostics, llvm::StringRef warm_up) {
  std::string kept;
  for (const llvm::StringRef line : llvm::split(diagnostics.rtrim(), '\n')) {
    if (!line.contains(warm_up)) kept += line.str() + "\n";
  }
  return kept;
}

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
  clang::CompilerInstance& compiler = session.compiler;
  std::string diagnostics;
  llvm::raw_string_ostream diagnostics_stream(diagnostics);
  compiler.getDiagnostics().setClient(
      new clang::TextDiagnosticPrinter(diagnostics_stream, &compiler.getDiagnosticOpts()));
  llvm::SmallString<0> object;
  compiler.setOutputStream(std::make_unique<llvm::raw_svector_ostream>(object));
  ServingAction action(session);
  if (!compiler.ExecuteAction(action)) {
    finish_job(resident::rejected,
               without_warm_up(diagnostics, compiler.getFrontendOpts().Inputs[0].getFile()), "");
  }
  if (object.size() > resident::max_object_bytes) finish_job(resident::exhausted, "", "");
  finish_job(resident::succeeded, "", object.str());
}

}  // namespace judge::frontend
