#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge::sdk {

/// Any argument or answer. A `char` is a string of length one; a tree is its level-order list.
struct Value {
  enum class Kind : std::uint8_t { null, boolean, integer, string, list };

  Kind kind = Kind::null;
  long long number = 0;  ///< The integer, or 0 and 1 for a boolean.
  std::string text;
  std::vector<Value> items;

  static Value boolean(bool truth) { return {Kind::boolean, truth ? 1 : 0, {}, {}}; }
  static Value integer(long long number) { return {Kind::integer, number, {}, {}}; }
  static Value string(std::string text) { return {Kind::string, 0, std::move(text), {}}; }
  static Value list(std::vector<Value> items) { return {Kind::list, 0, {}, std::move(items)}; }
};

// The write functions produce canonical text: JSON in printable ASCII, with no spaces outside
// strings. Two values are equal exactly when their canonical texts are.

inline void write(std::string& out, bool truth) {
  out += truth ? "true" : "false";
}

inline void write(std::string& out, long long number) {
  char digits[24];
  out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr - digits);
}

inline void write(std::string& out, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  out += '"';
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte > '~') {
      out += "\\u00";
      out += hex[byte / 16];
      out += hex[byte % 16];
      continue;
    }
    if (letter == '"' || letter == '\\') out += '\\';
    out += letter;
  }
  out += '"';
}

inline void write(std::string& out, const Value& value) {
  switch (value.kind) {
    case Value::Kind::null:
      out += "null";
      break;
    case Value::Kind::boolean:
      write(out, value.number != 0);
      break;
    case Value::Kind::integer:
      write(out, value.number);
      break;
    case Value::Kind::string:
      write(out, std::string_view(value.text));
      break;
    case Value::Kind::list:
      out += '[';
      for (const Value& item : value.items) {
        if (&item != value.items.data()) out += ',';
        write(out, item);
      }
      out += ']';
  }
}

inline std::string to_text(const Value& value) {
  std::string out;
  write(out, value);
  return out;
}

}  // namespace judge::sdk
