#include "practice/editor_setup.hpp"

#include "toolchain/embedded_sdk.hpp"

namespace judge::practice {
namespace {

constexpr std::string_view clangd_flags = "-xc++\n-std=gnu++2b\n-include\n.judge/prelude.hpp\n";

constexpr std::string_view vscode_properties = R"({
  "version": 4,
  "configurations": [
    {
      "name": "Linux",
      "cppStandard": "gnu++23",
      "forcedInclude": ["${workspaceFolder}/.judge/prelude.hpp"]
    }
  ]
}
)";

std::string editor_prelude() {
  std::string text;
  for (const EmbeddedFile& file : toolchain::embedded_sdk()) {
    if (file.path == "sdk/tree_node.hpp" || file.path == "runtime/newer_library.hpp")
      text += file.text;
  }
  return text + "\nusing namespace std;\n";
}

}  // namespace

void set_up_editors(const fs::path& root) {
  const auto provide = [&](const fs::path& name, std::string_view text) {
    make_folders((root / name).parent_path());
    if (!fs::exists(root / name)) create_file(root / name, text);
  };
  provide(".judge/prelude.hpp", editor_prelude());
  provide("compile_flags.txt", clangd_flags);
  provide(".vscode/c_cpp_properties.json", vscode_properties);
}

}  // namespace judge::practice
