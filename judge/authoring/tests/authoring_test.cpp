#include "authoring/tests/authoring_test.hpp"

namespace judge::testing {

AuthoringTest::AuthoringTest() {
  put(toml_file, R"toml(format = 1
title = "Ways"
family = "subset"
difficulty = "Easy"
order = 10
signature = "int ways(vector<int>& nums, int target)"
comparison = "exact"
time_limit_ms = 300
)toml");
  put(statement_file, R"(Count the subsets of `nums` that add up to `target`.

## Examples

```text
Input: nums = [1,2,3], target = 3
Output: 2
```

## Constraints

- `1 <= nums.length <= 6`, `0 <= nums[i] <= 9`, `1 <= target <= 30`
)");
  put(template_file,
      "struct Solution { int ways(vector<int>& nums, int target) { return 0; } };\n");
  const std::string reference = R"(struct Solution {
  int ways(vector<int>& nums, int target) {
    extend(nums, 0, target);
    return count;
  }
  void extend(vector<int>& nums, size_t first, int missing) {
    if (missing == 0) ++count;
    for (size_t index = first; index < nums.size(); ++index) {
      if (nums[index] > missing) continue;
      missing -= nums[index];
      extend(nums, index + 1, missing);
      missing += nums[index];
    }
  }
  int count = 0;
};
)";
  put(reference_file, reference);
  put(wrong_file, "// Verdict: WA\n" + edited(reference, "missing += nums[index];", ""));
  put(approach_file, R"(// Verdict: AC
struct Solution {
  int ways(vector<int>& nums, int target) {
    int count = 0;
    for (int mask = 0; mask < 1 << nums.size(); ++mask) {
      int sum = 0;
      for (size_t bit = 0; bit < nums.size(); ++bit) sum += (mask >> bit & 1) * nums[bit];
      if (sum == target) ++count;
    }
    return count;
  }
};
)");
  put(spec_file, R"(#include "sdk/spec.hpp"
using namespace judge::sdk;
struct Spec {
  static void validate(const std::vector<int>& nums, int target) {
    require_length("nums", nums, 1, 6);
    require_each_between("nums", nums, 0, 9);
    require_between("target", target, 1, 30);
  }
  static void generate(Cases& cases, Random&) {
    cases.hidden("largest", {std::vector{9, 9, 9, 3, 5, 5}, 30});
  }
  static Input random_input(Random& random, int size) {
    const std::vector<int> nums = random.values(std::min(size, 6), 0, 9);
    return {nums, random.between(1, 12)};
  }
};
)");
  put("testdata/ways/sample.txt", "format: 1\n\ncase: example\ninput: [1,2,3], 3\nanswer: 2\n");
  put(hidden_file, "format: 1\n\n# The least of all.\ncase: smallest\ninput: [0], 1\nanswer: 0\n");
  put(generated_file,
      "# Written by `judge generate`. Cases of your own go in hidden.txt.\nformat: 1\n\n"
      "case: largest\ninput: nums = [9,9,9,3,5,5], target = 30\nanswer: 1\n");
}

std::map<fs::path, std::string> AuthoringTest::snapshot() const {
  std::map<fs::path, std::string> files;
  for (const fs::path& path : fs::recursive_directory_iterator(kit)) {
    files[path] = read_bytes(path).value_or("a folder");
  }
  return files;
}

void AuthoringTest::expect_refusal(const std::vector<std::string>& arguments,
                                   const std::vector<std::string>& phrases, int status) {
  SCOPED_TRACE(join(arguments, " "));
  const auto before = snapshot();
  const Finished finished = judge(arguments);
  EXPECT_EQ(finished.status, status) << finished.text();
  for (const std::string& phrase : phrases) EXPECT_THAT(finished.text(), HasSubstr(phrase));
  EXPECT_EQ(snapshot(), before);
}

Json AuthoringTest::done(std::vector<std::string> arguments, std::string_view input) {
  arguments.emplace_back("--json");
  const Finished finished = judge(arguments, input);
  EXPECT_EQ(finished.status, 0) << finished.text();
  return finished.json();
}

}  // namespace judge::testing
