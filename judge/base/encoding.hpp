#pragma once

#include <optional>
#include <string>
#include <string_view>

// Text is UTF-8 with LF line ends inside the judge, however a person's editor saved it.
namespace judge {

/// The same text without a byte order mark and with LF line ends. Nothing if it is binary.
std::optional<std::string> decode_text(std::string bytes);

/// `text` with the byte order mark, the encoding and the first line end of the file `model`.
/// Bytes that `decode_text` would change or refuse are returned as they are.
std::string encode_like(std::string_view model, std::string_view text);

}  // namespace judge
