#include "kit/signature.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sdk/reader.hpp"

namespace judge::kit {
namespace {

using sdk::Reader;

bool take_word(Reader& reader, std::string_view wanted) {
  const std::size_t start = reader.offset();
  if (reader.word() == wanted) return true;
  reader.rewind(start);
  return false;
}

void expect(Reader& reader, char wanted) {
  if (!reader.take(wanted)) reader.fail(fmt::format("'{}' is missing", wanted));
}

Scalar read_scalar(Reader& reader) {
  if (take_word(reader, "int")) return Scalar::integer;
  if (take_word(reader, "bool")) return Scalar::boolean;
  if (take_word(reader, "char")) return Scalar::character;
  if (take_word(reader, "string")) return Scalar::string;
  const std::string_view word = reader.word();
  if (word == "long" && take_word(reader, "long")) return Scalar::long_integer;
  if (word == "TreeNode" && reader.take('*')) return Scalar::tree;
  reader.fail(fmt::format(
      "'{}' is not a supported type (int, long long, bool, char, string, TreeNode*, vector)",
      word));
}

Type read_type(Reader& reader) {
  Type type;
  while (take_word(reader, "vector")) {
    expect(reader, '<');
    ++type.depth;
  }
  type.scalar = read_scalar(reader);
  for (int level = 0; level < type.depth; ++level) expect(reader, '>');
  // The runner holds compiled code for each type that passes here.
  const int deepest = type.scalar == Scalar::integer || type.scalar == Scalar::string ? 3 : 2;
  if (type.depth > deepest) {
    reader.fail(fmt::format("vectors of this type nest at most {} deep", deepest));
  }
  return type;
}

std::string read_name(Reader& reader, std::string_view what) {
  const std::string_view name = reader.word();
  if (name.empty() || (name[0] >= '0' && name[0] <= '9')) {
    reader.fail(fmt::format("{} needs a name", what));
  }
  return std::string(name);
}

Signature read_signature(Reader& reader) {
  Signature signature;
  if (!take_word(reader, "void")) signature.result = read_type(reader);
  signature.method = read_name(reader, "the method");
  expect(reader, '(');
  if (reader.peek() == ')') reader.fail("the method needs at least one parameter");
  do {
    Parameter parameter;
    take_word(reader, "const");
    parameter.type = read_type(reader);
    parameter.by_reference = reader.take('&');
    parameter.name = read_name(reader, "each parameter");
    for (const Parameter& earlier : signature.parameters) {
      if (earlier.name == parameter.name) reader.fail("two parameters are named " + earlier.name);
    }
    signature.parameters.push_back(parameter);
  } while (reader.take(','));
  expect(reader, ')');
  if (!reader.take(';') && reader.take('{')) reader.take('}');
  if (!reader.at_end()) reader.fail("nothing should follow the parameters");
  const Parameter& first = signature.parameters.front();
  if (!signature.result && !first.by_reference && first.type != Type{Scalar::tree}) {
    reader.fail("a void method answers in its first parameter, which must be a reference");
  }
  return signature;
}

}  // namespace

std::string Signature::text() const {
  std::vector<std::string> declarations;
  declarations.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    declarations.push_back(parameter.type.name() + (parameter.by_reference ? "& " : " ") +
                           parameter.name);
  }
  return fmt::format("{} {}({})", result ? result->name() : "void", method,
                     join(declarations, ", "));
}

Signature parse_signature(std::string_view text) {
  const std::string unqualified = replace_all(text, "std::", "");
  Reader reader(unqualified);
  try {
    return read_signature(reader);
  } catch (const sdk::SyntaxError& error) {
    throw InputError(
        fmt::format("Cannot read the signature \"{}\": {}. Write it like \"int count(vector<int>& "
                    "nums, int k)\".",
                    shorten(text, 200), error.what()));
  }
}

}  // namespace judge::kit
