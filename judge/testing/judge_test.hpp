#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "testing/child.hpp"
#include "testing/paths.hpp"

namespace judge::testing {

using ::testing::HasSubstr;
using ::testing::Not;

/// The text of a file of the shipped kit, such as "problems/subsets/reference.cpp".
std::string shipped(const fs::path& name);

/// `text` with `from` replaced. Fails the test if there is no `from`.
std::string edited(const std::string& text, std::string_view from, std::string_view to);

/// Drives the real program as a user would, in a home of its own. The home's name has a space,
/// a quote and a non-ASCII letter, so every test also proves that such paths work.
class JudgeTest : public ::testing::Test {
 protected:
  JudgeTest();

  /// Runs `judge` from the home folder.
  Finished judge(const std::vector<std::string>& arguments, std::string_view input = {});
  std::unique_ptr<Child> start_judge(const std::vector<std::string>& arguments,
                                     const std::function<void()>& before_exec = {});

  /// Saves a file under the home folder, and returns its full path.
  std::string save(const fs::path& name, std::string_view text);

  /// `judge COMMAND SLUG FILE --json MORE...` on a file that holds `source`.
  Json judged(const std::string& command, const std::string& slug, const std::string& source,
              const std::vector<std::string>& more = {});

  /// From now on the judge uses a writable kit, returned here, with copies of these problems.
  fs::path use_copy_of(const std::vector<std::string>& slugs);

 private:
  Scratch scratch_;

 protected:
  const fs::path home;
  const fs::path workspace;
  Environment environment;
  fs::path program = judge_program;
};

}  // namespace judge::testing
