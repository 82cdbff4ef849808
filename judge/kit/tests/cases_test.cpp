#include "kit/cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/kit.hpp"
#include "testing/judge_test.hpp"

namespace judge::kit {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class KitFiles : public testing::JudgeTest {
 protected:
  KitFiles() { save("kit/problems/count/problem.toml", settings); }

  Problem problem() const { return load_problem(home / "kit", "count"); }
  void put_cases(const std::string& name, std::string_view text) {
    save("kit/testdata/count/" + name, text);
  }

  const std::string settings = R"toml(format = 1
title = "Count"
family = "subsets"
difficulty = "Easy"
order = 1
signature = "int count(int n)"
comparison = "exact"
)toml";
};

TEST_F(KitFiles, AProblemHasTheDocumentedDefaults) {
  EXPECT_EQ(problem().time_limit, std::chrono::seconds(2));
  EXPECT_EQ(problem().memory_limit_mb, 256);
  EXPECT_EQ(problem().signature.method, "count");
}

TEST_F(KitFiles, AMistakeInTheSettingsIsPlaced) {
  for (const auto& [text, complaint] :
       {std::pair(settings + "time_limit = 5", ":8: `time_limit` is not a known key"),
        {settings + "time_limit_ms = 1.5", ":8: `time_limit_ms` must be a whole number"},
        {settings + "leetcode = \"78\"", "without quotes"},
        {settings + "hints = [1]", ":8: `hints` must be a list of texts"},
        {replace_all(settings, "exact", "outer-order-free"), ":7: `comparison` frees an order"},
        {replace_all(settings, "format = 1", "format = 2"), "newer format"}}) {
    save("kit/problems/count/problem.toml", text);
    EXPECT_THAT([&] { problem(); }, ThrowsMessage<Fault>(HasSubstr(complaint)));
  }
}

TEST_F(KitFiles, SamplesKeepTheirOrderAndTheRestGoFromSmallToLarge) {
  put_cases("sample.txt", "case: a\ninput: 100\nanswer: 1\ncase: b\ninput: 1\nanswer: 1");
  put_cases("challenge.txt", "case: e\ninput: 3\nanswer: 1");
  put_cases("hidden.txt", "case: d\ninput: 200\nanswer: 1");
  put_cases("hidden.generated.txt", "case: c\ninput: 2\nanswer: 1");
  std::vector<Case> cases = load_cases(problem());
  std::string names;
  for (const Case& entry : cases) names += entry.name;
  EXPECT_EQ(names, "abcde");

  const std::string version = cases_version(cases);
  cases.pop_back();
  std::ranges::reverse(cases);
  EXPECT_EQ(cases_version(cases), version);
  cases.pop_back();
  EXPECT_NE(cases_version(cases), version);
}

TEST_F(KitFiles, NoCaseIsPassedOverInSilence) {
  const auto load = [&] { load_cases(problem()); };
  for (const auto& [text, complaint] :
       {std::pair("case: a\ninput: 1", "hidden.txt:1: case a has no answer"),
        {"case: a\ncase: b\ninput: 1\nanswer: 1", "hidden.txt:1: case a has no input"},
        {"case: a\ninput: 1\ninput: 2", "hidden.txt:3: A second `input:`"},
        {"\ninput: 1", "hidden.txt:2: start each case"},
        {"case: a\ninput: 1\nanswer: 1\ncase: a\ninput: 2\nanswer: 1", "the same name"}}) {
    put_cases("hidden.txt", text);
    EXPECT_THAT(load, ThrowsMessage<Fault>(HasSubstr(complaint)));
  }
  put_cases("more.txt", "");
  EXPECT_THAT(load, ThrowsMessage<Fault>(HasSubstr("more.txt would never be judged")));
}

TEST_F(KitFiles, CasesSurviveAnyLayout) {
  const Problem count = problem();
  std::mt19937 random(1);
  const char* line_ends[] = {"\n", " \n", "\n\n", "\n  # input: 0\n", "\n\t"};
  for (int round = 0; round < 300; ++round) {
    std::string plain;
    for (auto left = random() % 4; left > 0; --left) {
      Case entry{.name = fmt::format("case {}", left), .input = fmt::format("[{}]", random() % 99)};
      if (random() % 2 == 0) entry.answer = Answer::of(std::to_string(left), count.comparison);
      plain += format_case(entry, count);
    }
    std::string loose;
    for (const std::string_view line : split(plain, '\n'))
      loose.append(line) += line_ends[random() % 5];
    std::string again;
    for (const Case& entry : parse_cases(loose, "f", Group::hidden, count))
      again += format_case(entry, count);
    ASSERT_EQ(again, plain) << loose;
  }
}

TEST_F(KitFiles, MemoryGrowsWithTheCasesAndNotWithTheLines) {
  environment["JUDGE_KIT"] = home / "kit";
  const auto peak_kb = [&] {
    const testing::Finished finished = judge({"case", "list", "count"});
    return finished.peak_memory_kb;
  };
  put_cases("hidden.txt", "");
  const long usual_kb = peak_kb();
  constexpr std::size_t file_kb = 6000;
  for (const std::string line : {"\n", "a:\n", "case: a\n"}) {
    std::string text;
    while (text.size() < file_kb << 10) text += line;
    put_cases("hidden.txt", text);
    EXPECT_LT(peak_kb() - usual_kb, 5 * file_kb) << line;
  }
}

TEST(KitNames, AProblemIsFoundHoweverItIsSpelled) {
  for (const char* name : {"N_Queens", "n queens", "problems/n-queens/", "n-queens.cpp"}) {
    EXPECT_EQ(Kit(testing::shipped_kit).find(name).slug, "n-queens");
  }
}

}  // namespace
}  // namespace judge::kit
