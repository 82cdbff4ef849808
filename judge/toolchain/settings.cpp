#include "toolchain/settings.hpp"

namespace judge::toolchain {

fs::path own_clang() {
  return JUDGE_CLANG;
}

fs::path sibling_program(const std::string& name) {
  std::error_code absent;
  return fs::read_symlink("/proc/self/exe", absent).replace_filename(name);
}

}  // namespace judge::toolchain
