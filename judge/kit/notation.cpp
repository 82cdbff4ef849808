#include "kit/notation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "kit/list_text.hpp"
#include "sdk/reader.hpp"

namespace judge::kit {
namespace {

using sdk::Reader;

/// Undoes what web pages and word processors do to pasted text.
std::string plain_text(std::string_view pasted) {
  if (pasted.size() > max_input_bytes) {
    throw InputError("The text is longer than the limit of " + format_bytes(max_input_bytes) + ".");
  }
  auto text = decode_text(std::string(pasted));
  if (!text) throw InputError("The input is binary data, not text. Save it as UTF-8.");
  constexpr std::pair<std::string_view, std::string_view> lookalikes[] = {
      {"\u201C", "\""}, {"\u201D", "\""}, {"\u2018", "'"}, {"\u2019", "'"}, {"\u00A0", " "},
      {"\u202F", " "},  {"\u2212", "-"},  {"\uFF0C", ","}, {"\u200B", ""}};
  for (const auto& [fancy, plain] : lookalikes) {
    if (contains(*text, fancy)) text = replace_all(*text, fancy, plain);
  }
  return std::move(*text);
}

/// Runs `read` on the text, and words a syntax error with the place where it stands.
template <class Read>
auto read_pasted(std::string_view pasted, std::string_view what, const std::string& advice,
                 Read read) {
  const std::string text = plain_text(pasted);
  Reader reader(text);
  try {
    return read(reader);
  } catch (const sdk::SyntaxError& error) {
    const std::string_view rest = trim(std::string_view(text).substr(error.offset));
    const std::string place =
        rest.empty() ? "" : fmt::format(" at `{}`", shorten(rest.substr(0, rest.find('\n')), 24));
    throw InputError(
        fmt::format("Cannot read the {}{}: {}. {}", what, place, error.what(), advice));
  }
}

/// The word before `mark`, if that is what comes next.
std::string_view take_label(Reader& reader, char mark) {
  const std::size_t start = reader.offset();
  const std::string_view word = reader.word();
  if (!word.empty() && reader.take(mark)) return word;
  reader.rewind(start);
  return {};
}

void skip_heading(Reader& reader, std::string_view heading) {
  const std::size_t start = reader.offset();
  if (reader.word() == heading) {
    reader.take(':');
  } else {
    reader.rewind(start);
  }
}

Value read_typed(Reader& reader, Type type, const std::string& name) {
  const std::size_t start = reader.offset();
  Value value = reader.value();
  if (const auto complaint = conform(value, type, name)) {
    reader.rewind(start);
    reader.fail(*complaint);
  }
  return value;
}

std::string read_arguments(Reader& reader, const Signature& signature) {
  const std::vector<Parameter>& parameters = signature.parameters;
  std::vector<std::string> arguments(parameters.size());
  skip_heading(reader, "Input");
  for (std::size_t given = 0; given < parameters.size(); ++given) {
    std::size_t index = std::find(arguments.begin(), arguments.end(), "") - arguments.begin();
    if (reader.at_end()) reader.fail(parameters[index].name + " is missing");
    const std::size_t start = reader.offset();
    if (const std::string_view name = take_label(reader, '='); !name.empty()) {
      index = std::find_if(parameters.begin(), parameters.end(),
                           [&](const Parameter& parameter) { return parameter.name == name; }) -
              parameters.begin();
      if (index == parameters.size() || !arguments[index].empty()) {
        reader.rewind(start);
        reader.fail(fmt::format("{} is {}", shorten(name, 40),
                                index == parameters.size() ? "not a parameter" : "given twice"));
      }
    }
    arguments[index] = to_text(read_typed(reader, parameters[index].type, parameters[index].name));
    if (!reader.take(',')) reader.take(';');
  }
  return "[" + join(arguments, ",") + "]";
}

std::string example_of(Type type) {
  if (type.depth > 0) return "[" + example_of(type.item()) + "]";
  constexpr const char* examples[] = {"1", "1", "true", "\"a\"", "\"abc\"", "[1,null,2]"};
  return examples[static_cast<int>(type.scalar)];
}

std::string input_advice(const Signature& signature) {
  std::vector<std::string> examples;
  examples.reserve(signature.parameters.size());
  for (const Parameter& parameter : signature.parameters) {
    examples.push_back(parameter.name + " = " + example_of(parameter.type));
  }
  return "Write it in the form: " + join(examples, ", ");
}

}  // namespace

std::string parse_input(std::string_view text, const Signature& signature) {
  return read_pasted(text, "input", input_advice(signature), [&](Reader& reader) {
    std::string input = read_arguments(reader, signature);
    if (!reader.at_end()) {
      reader.fail("the method takes only " + count_of(signature.parameters.size(), "argument"));
    }
    return input;
  });
}

std::vector<std::string> parse_inputs(std::string_view text, const Signature& signature) {
  return read_pasted(text, "input", input_advice(signature), [&](Reader& reader) {
    std::vector<std::string> inputs;
    do {
      inputs.push_back(read_arguments(reader, signature));
    } while (!reader.at_end());
    return inputs;
  });
}

std::string parse_answer(std::string_view text, const Signature& signature) {
  const Type type = signature.answer_type();
  return read_pasted(text, "answer", "Write it in the form: " + example_of(type),
                     [&](Reader& reader) {
                       skip_heading(reader, "Output");
                       const Value value = read_typed(reader, type, "the answer");
                       if (!reader.at_end()) reader.fail("nothing should follow the answer");
                       return to_text(value);
                     });
}

std::string describe_input(std::string_view input, const Signature& signature) {
  std::vector<std::string> parts;
  for (const std::string_view argument : list_items(input)) {
    parts.push_back(fmt::format("{} = {}", signature.parameters[parts.size()].name, argument));
  }
  return join(parts, ", ");
}

}  // namespace judge::kit
