#include "trace/instrument.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "source/glue.hpp"
#include "trace/embedded_assets.hpp"
#include "trace/usage.hpp"
#include "trace/visible.hpp"

namespace judge::trace {
namespace {

/// Empty if it is void, or cannot be spelled.
std::string return_type(const Routine& routine) {
  const std::string& type = routine.declaration->type.text;
  const std::size_t arrow = type.rfind(" -> ");
  const std::string_view result =
      trim(arrow != std::string::npos ? std::string_view(type).substr(arrow + 4)
                                      : std::string_view(type).substr(0, type.find('(')));
  const bool usable = result != "void" && !contains(result, "auto") &&
                      !contains(result, "decltype") && !contains(result, "unique_ptr") &&
                      !contains(result, "function<") && !contains(result, "(");
  return usable ? std::string(result) : "";
}

class Instrumenter {
 public:
  Instrumenter(const source::Tree& tree, source::Edits edits, const kit::Problem& problem,
               Detail detail)
      : tree_(tree),
        outline_(tree.root()),
        usages_(outline_),
        problem_(problem),
        detail_(detail),
        edits_(std::move(edits)) {
    program_.statements.resize(tree.statements().size());
  }

  Instrumented run() {
    for (const Routine& routine : outline_.routines()) {
      // A constexpr function may have to run in the compiler, where nothing can be logged.
      const bool is_constant = routine.declaration->is_constant && routine.lambda == nullptr;
      if (routine.is_recursive && !is_constant && routine.body->kind == "CompoundStmt" &&
          !routine.body->from_macro)
        add_function(routine);
    }
    if (detail_ == Detail::full) {
      log_answers();
      for (const Syntax* record : outline_.records()) expose_fields(*record);
    }
    toolchain::Unit unit = source::solution_unit(
        problem_.signature, edits_.applied_to(tree_.text()),
        fmt::format("#define JUDGE_VARIABLES_ {}\n#include \"{}\"\n", program_.variables.size() + 1,
                    detail_ == Detail::counts ? "counter.hpp" : "recorder.hpp"));
    for (const std::string name : {"log_format.hpp", "counter.hpp", "snapshot.hpp", "recorder.hpp"})
      unit.push_back({name, asset("probe/" + name)});
    return {program_, unit};
  }

 private:
  int line_of(std::size_t offset) const { return tree_.line_of(offset); }

  /// A list that is only added to, unless it is one answer that is built piece by piece.
  bool collects_answers(const Syntax& declared) const {
    const Usage& usage = usages_.of(declared.name);
    if (detail_ != Detail::full || usage.appends.empty() || usage.is_written) return false;
    std::string type = declared.type.text;
    for (const char* noise : {"std::", "basic_", "<char>", " ", "&"})
      type = replace_all(type, noise, "");
    const kit::Type answer = problem_.signature.answer_type();
    std::string answer_name = answer.name();
    for (const char* noise : {"<char>", " "}) answer_name = replace_all(answer_name, noise, "");
    if (type != answer_name) return !usage.is_read && !type.starts_with("string");
    const bool is_unordered = problem_.comparison != kit::Comparison::exact &&
                              problem_.comparison != kit::Comparison::checker;
    // A path that is never undone looks alike, but it is read, and the real list stands beside it.
    return (answer.depth >= 2 || is_unordered) && !(usage.is_read && usages_.has_write_only_list());
  }

  int variable_for(const Visible& visible) {
    const Syntax& declared = *visible.declaration;
    std::vector<Variable>& all = program_.variables;
    const auto index = std::ranges::find(all, declared.name, &Variable::name) - all.begin();
    if (index == std::ssize(all)) {
      const Usage& usage = usages_.of(declared.name);
      const bool is_copied =
          visible.is_parameter && !visible.is_array && !declared.type.is_reference;
      all.push_back({.name = declared.name,
                     .is_copied = is_copied,
                     .is_read = usage.is_read,
                     .is_written = usage.is_written || !usage.appends.empty(),
                     .collects_answers = !is_copied && collects_answers(declared),
                     .is_set = contains(declared.type.text, "set<")});
    }
    return static_cast<int>(index);
  }

  void add_function(const Routine& routine) {
    Function& function =
        program_.functions.emplace_back(Function{.name = routine.name,
                                                 .line = line_of(routine.body->begin),
                                                 .last_line = line_of(routine.body->end - 1)});
    const std::size_t start = routine.body->begin + 1;
    if (detail_ == Detail::counts) {
      edits_.insert(start, "judge_probe_::Counter_ judge_counter_;");
      return;
    }
    std::string watches;
    late_watches_.clear();
    for (const Visible& visible : visible_variables(outline_, routine)) {
      if (detail_ != Detail::full && !visible.is_parameter) continue;
      const int id = variable_for(visible);
      if (program_.variables[id].collects_answers) continue;
      const std::string watch =
          fmt::format("judge_probe_::{}({}, {})", visible.is_array ? "watch_array_" : "watch_", id,
                      visible.spelling);
      if (visible.is_own_static) {
        late_watches_[visible.declaration] =
            fmt::format("judge_watches_[{}] = {};", function.variables.size(), watch);
      }
      watches += (visible.is_own_static ? fmt::format("{{{}}}", id) : watch) + ", ";
      function.variables.push_back(id);
      if (visible.is_parameter) ++function.parameter_count;
    }
    edits_.insert(start,
                  fmt::format("judge_probe_::Watch_ judge_watches_[] = {{{}{{}}}}; "
                              "judge_probe_::Frame_ judge_frame_({}, judge_watches_, {});",
                              watches, program_.functions.size() - 1, function.variables.size()));
    return_type_ = return_type(routine);
    if (detail_ == Detail::full) probe_inside(*routine.body);
  }

  void probe_inside(const Syntax& parent) {
    std::string pending;
    // The parts of a macro all stand at its name, where only one probe can go.
    std::size_t previous = parent.begin;
    for (const Syntax& child : parent.children) {
      if (!is_substatement(parent, child) || child.kind == "AttributedStmt") continue;
      const bool in_block = parent.kind == "CompoundStmt";
      const bool can_precede =
          in_block ? !parent.from_macro : !child.from_macro && child.kind != "DeclStmt";
      const bool is_simple = child.kind != "CompoundStmt" && child.kind != "CXXCatchStmt";
      if (can_precede && child.begin > previous && (is_simple || !pending.empty())) {
        const std::string probe = add_statement(child);
        edits_.insert(child.begin, in_block ? std::exchange(pending, "") + probe + ";"
                                            : "if (" + probe + ") {} else ");
        log_result(child);
        probe_later_calls(child);
      }
      previous = child.begin;
      for (const Syntax& declared : child.children) {
        if (late_watches_.contains(&declared)) pending += late_watches_[&declared];
      }
      if (child.kind.ends_with("Stmt")) probe_inside(child);
    }
  }

  std::string add_statement(const Syntax& statement) {
    const bool is_expression = !statement.kind.ends_with("Stmt");
    bool writes = false;
    bool calls = false;
    const auto examine = [&](const Syntax& code) {
      writes = writes || usages_.writes(code) || late_watches_.contains(&code);
      calls = calls || recurses(code);
    };
    if (is_expression) examine(statement);
    for (const Syntax& part : statement.children) {
      if (!is_expression && !is_substatement(statement, part)) examine(part);
    }
    writes = writes || (is_expression && !calls);
    program_.statements[statement.statement] = {
        .line = line_of(statement.begin),
        .may_choose = writes && !calls && !usages_.overwrites(statement),
        .returns = statement.kind == "ReturnStmt",
        .subject = is_expression ? first_variable(statement) : ""};
    return fmt::format("judge_frame_.at_({}, {:d})", statement.statement, writes);
  }

  /// In `go(up) || go(down)` over several lines, each call is given its own line.
  void probe_later_calls(const Syntax& statement) {
    const Statement whole = program_.statements[statement.statement];
    outline_.walk(statement, [&](const Ancestry& path) {
      const Syntax& call = *path.back();
      if (!call.is_call() || call.from_macro || line_of(call.begin) <= whole.line ||
          call.ends_in_macro || !(call.operation().empty() || call.operation() == "()"))
        return;
      for (std::size_t level = 1; level < path.size(); ++level) {
        if (path[level]->kind == "LambdaExpr" || is_substatement(*path[level - 1], *path[level]))
          return;
      }
      if (!recurses(call.operation() == "()" ? call.operand(0) : call.child(0))) return;
      edits_.wrap(call.span(), fmt::format("(judge_frame_.at_({}, 1), ", call.statement), ")");
      program_.statements[call.statement] = {.line = line_of(call.begin), .returns = whole.returns};
    });
  }

  bool recurses(const Syntax& code) const {
    return std::ranges::any_of(outline_.named_in(code), [&](std::size_t index) {
      return outline_.routines()[index].is_recursive;
    });
  }

  std::string first_variable(const Syntax& expression) const {
    std::string name;
    outline_.walk(expression, [&](const Ancestry& path) {
      if (name.empty() && outline_.declaration_of(*path.back()) != nullptr)
        name = path.back()->name;
    });
    return name;
  }

  void log_result(const Syntax& statement) {
    constexpr std::string_view keyword = "return";
    if (statement.kind != "ReturnStmt" || statement.from_macro || return_type_.empty() ||
        statement.child(0).bare().operation() == ",")
      return;
    edits_.insert(statement.begin + keyword.size(),
                  fmt::format(" judge_probe_::Returning_<{}>(judge_frame_, 0) =", return_type_));
  }

  void log_answers() {
    for (std::size_t id = 0; id < program_.variables.size(); ++id) {
      const Variable& variable = program_.variables[id];
      if (!variable.collects_answers) continue;
      for (const Syntax* mention : usages_.of(variable.name).appends) {
        edits_.wrap(mention->span(), "judge_probe_::Appending_(",
                    fmt::format(", {}).target_()", id));
      }
    }
  }

  void expose_fields(const Syntax& record) {
    std::vector<std::string> fields;
    for (const Syntax& member : record.children) {
      if (member.kind == "FieldDecl" && !member.name.empty()) fields.push_back(member.name);
    }
    if (fields.empty() || record.name.empty() || record.name == "Solution" || record.ends_in_macro)
      return;
    edits_.insert(
        record.end - 1,
        fmt::format("public: void judge_put_() const {{ judge_probe_::put_fields_({}); }}",
                    join(fields, ", ")));
  }

  const source::Tree& tree_;
  Outline outline_;
  Usages usages_;

  const kit::Problem& problem_;
  Detail detail_;
  source::Edits edits_;
  Program program_;
  // Of the function in hand.
  std::string return_type_;
  std::map<const Syntax*, std::string> late_watches_;
};

}  // namespace

Instrumented instrument(const source::Tree& tree, source::Edits edits, const kit::Problem& problem,
                        Detail detail) {
  return Instrumenter(tree, std::move(edits), problem, detail).run();
}

}  // namespace judge::trace
