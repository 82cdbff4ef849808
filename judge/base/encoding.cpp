#include "base/encoding.hpp"

#include <iconv.h>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Null unless the bytes start with the mark of UTF-16.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  return bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : nullptr;
}

std::optional<std::string> convert(std::string_view bytes, const char* from, const char* to) {
  std::string converted(2 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = converted.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = converted.size();
  iconv_t converter = iconv_open(to, from);
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  converted.resize(converted.size() - out_left);
  return converted;
}

std::string_view first_line_end(std::string_view text) {
  const std::size_t at = text.find_first_of("\r\n");
  if (at == std::string_view::npos || text[at] == '\n') return "\n";
  return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

}  // namespace

std::optional<std::string> decode_text(std::string bytes) {
  if (const char* wide = wide_encoding(bytes)) {
    auto converted = convert(bytes, wide, "UTF-8");
    if (!converted) return std::nullopt;
    bytes = std::move(*converted);
  }
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (bytes.find('\0') != std::string::npos) return std::nullopt;
  if (bytes.find('\r') != std::string::npos) {
    bytes = replace_all(replace_all(bytes, "\r\n", "\n"), "\r", "\n");
  }
  return bytes;
}

std::string encode_like(std::string_view model, std::string_view text) {
  if (decode_text(std::string(text)) != text) return std::string(text);
  if (const char* wide = wide_encoding(model)) {
    const std::string narrow = encode_like(convert(model, wide, "UTF-8").value_or(""), text);
    if (!narrow.starts_with(byte_order_mark)) return std::string(text);
    return convert(narrow, "UTF-8", wide).value_or(narrow);
  }
  return std::string(model.starts_with(byte_order_mark) ? byte_order_mark : "") +
         replace_all(text, "\n", first_line_end(model));
}

}  // namespace judge
