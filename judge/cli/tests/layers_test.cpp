#include <algorithm>

#include "base/text.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {
namespace {

TEST(Layers, AModuleIncludesOnlyThoseBuiltBeforeIt) {
  const std::string build_file = shipped("judge/CMakeLists.txt");
  const std::vector<std::string_view> modules =
      split(between(build_file, "foreach(module ", ")"), ' ');
  ASSERT_GT(modules.size(), 10);
  for (auto module = modules.begin(); module != modules.end(); ++module) {
    for (const fs::path& file :
         fs::recursive_directory_iterator(fs::path(shipped_kit) / "judge" / *module)) {
      if (contains(file.lexically_relative(shipped_kit).native(), "/tests/")) continue;
      const std::string text = read_bytes(file).value_or("");
      for (auto later = module + 1; later != modules.end(); ++later) {
        EXPECT_FALSE(contains(text, "#include \"" + std::string(*later) + "/"))
            << file << " uses " << *later;
      }
    }
  }
}

}  // namespace
}  // namespace judge::testing
