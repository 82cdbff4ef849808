#pragma once

#include <exception>
#include <functional>
#include <string_view>

// What the main functions of the judge's programs share.
namespace judge {

namespace status {
constexpr int done = 0;
constexpr int not_accepted = 1;
constexpr int bad_input = 2;
constexpr int fault = 3;
}  // namespace status

/// Makes the best of what the caller left: closed standard streams, and tight limits on the stack
/// and on open files. Call it first, before there are threads.
void prepare_program();

/// Writes to standard output at once. Throws Fault if the text is lost.
void write_output(std::string_view text);

/// Tells of the error that ends a program, and returns its exit status. With `json` it goes to
/// standard output, if that can be written; otherwise to `warn`.
int report_failure(const std::exception& error, bool json,
                   const std::function<void(std::string_view)>& warn);

}  // namespace judge
