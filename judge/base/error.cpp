#include "base/error.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>

namespace judge {
namespace {

/// Nothing unless the error means that the machine has run out of something.
std::string_view remedy_for_shortage(int error) {
  switch (error) {
    case EMFILE:
      return "Raise the limit on open files (`ulimit -n`) to 1024, or use a new shell.";
    case ENFILE:
    case ENOMEM:
      return "Close other programs and try again.";
    case ENOSPC:
    case EDQUOT:
      return "Free some disk space and try again.";
    case EFBIG:
      return "Raise the limit on the size of files (`ulimit -f`), or use a new shell.";
    default:
      return {};
  }
}

}  // namespace

void fail_to(std::string_view action, int error, std::string_view remedy) {
  if (const std::string_view more = remedy_for_shortage(error); !more.empty()) remedy = more;
  throw Fault(fmt::format("Cannot {}: {}.{}{}", action, std::strerror(error),
                          remedy.empty() ? "" : " ", remedy));
}

void fail_if_shortage(std::string_view action, int error) {
  if (!remedy_for_shortage(error).empty()) fail_to(action, error);
}

}  // namespace judge
