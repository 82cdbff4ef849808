#include "practice/editor_setup.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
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

constexpr std::string_view prelude_heading =
    "// What the judge puts before a solution. It rewrites this file, so do not edit it.\n";

/// Appends a header of the SDK, with those that it includes in their places, each only once.
void append_header(std::string& text, std::string_view path, std::set<std::string_view>& seen) {
  if (!seen.insert(path).second) return;
  const auto& headers = toolchain::embedded_sdk();
  for (const std::string_view line :
       split(std::ranges::find(headers, path, &EmbeddedFile::path)->text, '\n')) {
    if (line.starts_with("#include \"")) {
      append_header(text, between(line, "\"", "\""), seen);
    } else {
      text.append(line) += '\n';
    }
  }
}

std::string editor_prelude() {
  std::string text(prelude_heading);
  std::set<std::string_view> seen;
  for (const char* path : {"sdk/tree_node.hpp", "sdk/list_node.hpp", "runtime/newer_library.hpp"}) {
    append_header(text, path, seen);
  }
  return text + "\nusing namespace std;\n";
}

void renew_prelude(const fs::path& path) {
  static const std::string prelude = editor_prelude();
  const auto old = read_bytes(path);
  if (old == prelude) return;
  make_folders(path.parent_path());
  // One without the heading may hold the learner's additions.
  if (old && !old->starts_with(prelude_heading)) replace_file(path.string() + ".old", *old);
  replace_file(path, prelude);
}

}  // namespace

void set_up_editors(const fs::path& root) {
  const auto provide = [&](const fs::path& name, std::string_view text) {
    make_folders((root / name).parent_path());
    if (!fs::exists(root / name)) create_file(root / name, text);
  };
  renew_prelude(root / ".judge/prelude.hpp");
  provide("compile_flags.txt", clangd_flags);
  provide(".vscode/c_cpp_properties.json", vscode_properties);
}

}  // namespace judge::practice
