#pragma once

#include <string>

#include "testing/judge_test.hpp"

namespace judge::testing {

/// A right solution to `combinations` that runs `statements` first, on line 4 if `globals`,
/// which come before the class, are one line.
inline std::string combine_after(const std::string& statements, const std::string& globals = "") {
  return globals + R"(
class Solution {
 public: vector<vector<int>> combine(int n, int k) {
    )" + statements +
         R"(
    extend(1, n, k);
    return std::move(found);
  }
  void extend(int first, int n, int left) {
    if (left == 0) return found.push_back(path);
    for (int number = first; number <= n - left + 1; ++number) {
      path.push_back(number);
      extend(number + 1, n, left - 1);
      path.pop_back();
    }
  }
  vector<int> path;
  vector<vector<int>> found;
};
)";
}

inline std::string reference_of(const std::string& slug) {
  return shipped("problems/" + slug + "/reference.cpp");
}

inline std::string message_of(const Json& report) {
  return report.value("message", "");
}

/// Gives a problem of a writable kit a short time limit, so that a time-out costs a test little.
inline void shorten_time_limit(const fs::path& kit, const std::string& slug) {
  const fs::path path = kit / "problems" / slug / "problem.toml";
  write_file(path, "time_limit_ms = 250\n" + read_bytes(path).value_or(""));
}

}  // namespace judge::testing
