#pragma once

#include <map>

#include "base/text.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {

/// Works in a kit of one small, sound problem: count the subsets of `nums` that add up to `target`.
class AuthoringTest : public JudgeTest {
 protected:
  static constexpr const char* reference_file = "problems/ways/reference.cpp";
  static constexpr const char* spec_file = "problems/ways/spec.cpp";
  static constexpr const char* statement_file = "problems/ways/statement.md";
  static constexpr const char* template_file = "problems/ways/template.cpp";
  static constexpr const char* toml_file = "problems/ways/problem.toml";
  static constexpr const char* approach_file = "reference/ways/masks.cpp";
  static constexpr const char* wrong_file = "reference/ways/wrong-no-undo.cpp";
  static constexpr const char* hidden_file = "testdata/ways/hidden.txt";
  static constexpr const char* generated_file = "testdata/ways/hidden.generated.txt";

  AuthoringTest();

  void put(const fs::path& name, std::string_view text) { save(kit / name, text); }
  std::string text_of(const fs::path& name) const { return read_bytes(kit / name).value_or(""); }
  void change(const fs::path& name, std::string_view from, std::string_view to) {
    put(name, edited(text_of(name), from, to));
  }

  /// Every file of the kit, dot files too, with its bytes.
  std::map<fs::path, std::string> snapshot() const;

  /// Expects the command to end with `status`, to say all of `phrases` and to change nothing.
  void expect_refusal(const std::vector<std::string>& arguments,
                      const std::vector<std::string>& phrases, int status = 2);

  /// Expects success, and returns what the command prints with --json.
  Json done(std::vector<std::string> arguments, std::string_view input = {});

  const fs::path kit = use_copy_of({});
};

}  // namespace judge::testing
