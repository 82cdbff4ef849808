#include "source/glue.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace judge::source {
namespace {

// Modules are linked without the start files that would define this.
constexpr const char* module_handle =
    "extern \"C\" { [[gnu::visibility(\"hidden\")]] void* __dso_handle = &__dso_handle; }\n";

}  // namespace

toolchain::Unit solution_unit(const kit::Signature& signature, const std::string& source,
                              const std::string& preamble) {
  std::vector<std::string> arguments;
  arguments.reserve(signature.parameters.size());
  for (const kit::Parameter& parameter : signature.parameters) {
    arguments.push_back(
        fmt::format("*static_cast<{}*>(arguments[{}])", parameter.type.name(), arguments.size()));
  }
  const std::string call = fmt::format("Class().{}({})", signature.method, join(arguments, ", "));
  // Returning from the lambda allows only implicit conversions; `new` alone would turn an int
  // into a vector of that size.
  const std::string body = signature.result
                               ? fmt::format("::new (result) auto([&]() -> {} {{ return {}; }}());",
                                             signature.result->name(), call)
                               : call + ";";
  // All but the last line comes first, where the learner's macros cannot reach it.
  const std::string glue = fmt::format(
      "{}template <class Class> void judge_call_(void** arguments, void* result) {{ {} }}\n"
      "using JudgeEntry_ = void (*)(void**, void*);\n"
      "#include \"{}\"\n"
      "JudgeEntry_ judge_entry_ = judge_call_<Solution>;\n",
      module_handle, body, solution_file);
  return {{"glue.cpp", preamble + glue}, {solution_file, source}};
}

toolchain::Unit spec_unit(const kit::Signature& signature, const std::string& source) {
  std::string types = signature.answer_type().name();
  for (const kit::Parameter& parameter : signature.parameters)
    types += ", " + parameter.type.name();
  const std::string glue = fmt::format(
      "{}#include \"runtime/spec_server.hpp\"\n"
      "#include \"spec.cpp\"\n"
      "extern \"C\" {{ auto judge_entry_ = judge::sdk::SpecServer<Spec, {}>::serve; }}\n",
      module_handle, types);
  return {{"glue.cpp", glue}, {"spec.cpp", source}};
}

}  // namespace judge::source
