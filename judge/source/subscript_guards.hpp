#pragma once

#include <string>
#include <string_view>

// UBSan lets `counts[size]++`, `swap(counts[size], x)` and `rows[size].clear()` pass, as if they
// were `&counts[size]`, and ASan is blind when the next member or row lies there.
namespace judge::source {

/// `source` with a check around the subscripts of built-in arrays, line for line. It goes by the
/// look of the tokens, so the result may fail to compile; if it compiles, it means the same.
std::string guard_subscripts(std::string_view source);

/// Whether the guards move the columns of this line.
bool has_guard(std::string_view source, int line);

}  // namespace judge::source
