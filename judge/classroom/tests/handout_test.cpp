#include <fmt/core.h>

#include "classroom/tests/class_test.hpp"
#include "kit/approach.hpp"
#include "kit/cases.hpp"
#include "kit/notation.hpp"

namespace judge::testing {
namespace {

/// The instructor's kit has "secret", a copy of subsets, and gray-code, which has a checker.
class Handouts : public ClassTest {
 protected:
  Handouts() {
    for (const char* part : {"problems", "reference", "testdata"})
      fs::rename(kit / part / "subsets", kit / part / "secret");
    environment["JUDGE_KIT"] = "";
    save("hw.toml", assignment);
  }

  Finished hand_out() { return judge({"handout", "hw.toml", "--out", "hw.zip", "--kit", kit}); }

  Finished hand_out_and_add() {
    const Finished made = hand_out();
    EXPECT_EQ(made.status, 0) << made.text();
    return judge({"kit", "add", "hw.zip"});
  }

  const fs::path kit = use_copy_of({"subsets", "gray-code"});
  const std::string assignment =
      "format = 1\ntitle = 'Homework \"3\"'\n[[problem]]\nslug = 'gray-code'\npoints = 5\n"
      "[[problem]]\nslug = 'secret'\npoints = 10\nrandom_practice = 8\npractice = "
      "['[9,-7,5,3,1,2,4,6,8]']\n";
};

TEST_F(Handouts, NothingSecretCanBeHad) {
  append(kit / "problems/secret/problem.toml", "# PRIVATE remark\n");
  append(kit / "problems/secret/statement.md", "<!-- PRIVATE remark -->\n");
  append(kit / "testdata/secret/sample.txt", "# PRIVATE remark\n");
  save(kit / "problems/secret/notes.md", "PRIVATE notes");
  save(kit / "kit.toml", "format = 1\nseed = 987654321\n");
  ASSERT_EQ(hand_out_and_add().status, 0);
  std::string all;
  for (const auto& [name, text] : zipped("hw.zip")) all += name + "\n" + text;
  std::vector<std::string> secrets{"PRIVATE", "987654321", "cases.hidden", "random.between"};
  for (const char* slug : {"secret", "gray-code"}) {
    const kit::Problem problem = kit::load_problem(kit, slug);
    for (const std::string& hint : problem.hints) secrets.push_back(hint.substr(0, 30));
    for (const kit::Approach& approach : kit::load_solutions(problem)) {
      for (const std::string_view line : split(approach.source, '\n')) {
        if (trim(line).size() > 30 && !contains(line, problem.signature.method))
          secrets.emplace_back(trim(line));
      }
    }
    const std::vector<kit::Case> cases = kit::load_cases(problem);
    for (const kit::Case& entry : cases) {
      if (std::ranges::find(cases, entry.input, &kit::Case::input)->group == kit::Group::sample)
        continue;
      secrets.push_back("input: " + kit::describe_input(entry.input, problem.signature) + "\n");
    }
  }
  ASSERT_GT(secrets.size(), 70);
  for (const std::string& secret : secrets) EXPECT_FALSE(contains(all, secret)) << secret;

  const std::string mine = save("mine.cpp", shipped("problems/subsets/reference.cpp"));
  expect_refusal(judge({"solution", "secret", "--yes"}), "has no solutions");
  expect_refusal(judge({"stress", "secret", mine}), "has no generator");
  expect_refusal(judge({"run", "secret", mine, "--input", "[1,-9,4]"}),
                 "has no answer for this input");
  expect_refusal(judge({"case", "list", "secret"}), "no problem");
  EXPECT_EQ(judge({"hint", "secret", "--json"}).json()["total"], 0);
}

TEST_F(Handouts, AStudentWorksOnOneWithoutTheInstructorsKit) {
  ASSERT_EQ(hand_out_and_add().status, 0);
  fs::remove_all(kit);
  EXPECT_THAT(judge({"show", "secret"}).out, HasSubstr("10 of the 15 points"));
  EXPECT_EQ(judge({"list", "--json"}).json()["problems"].size(), 52);
  ASSERT_EQ(judge({"start", "secret"}).status, 0);
  EXPECT_THAT(judge({"run", "secret"}).out, HasSubstr("Expected"));
  const std::string right_subsets = shipped("problems/subsets/reference.cpp");
  EXPECT_EQ(judged("run", "secret", right_subsets)["passed"], 11);
  EXPECT_EQ(judge({"trace", "secret", "mine.cpp"}).status, 0);
  EXPECT_EQ(judged("submit", "secret", shipped("reference/subsets/wrong-no-undo.cpp"))["verdict"],
            "WA");

  // Its answers are right, and are not the stored ones.
  const std::string mirrored = R"(struct Solution { vector<int> grayCode(int n) {
    vector<int> codes{0};
    for (int at = (1 << n) - 1; at > 0; --at) codes.push_back(at ^ (at >> 1));
    return codes; } };)";
  EXPECT_EQ(judged("run", "gray-code", mirrored)["verdict"], "AC");
  EXPECT_THAT(judged("run", "gray-code", edited(mirrored, "at ^ (at >> 1)", "at"))["message"]
                  .get<std::string>(),
              HasSubstr("bits instead of 1"));
}

TEST_F(Handouts, AnUpdateKeepsTheStudentsWork) {
  ASSERT_EQ(hand_out_and_add().status, 0);
  for (const char* slug : {"secret", "gray-code"}) {
    judge({"start", slug});
    append(kit / "problems" / slug / "template.cpp", "// Newer.\n");
  }
  save(workspace / "secret.cpp", "// Mine.\n");
  append(kit / "problems/secret/statement.md", "\nA correction.\n");
  EXPECT_THAT(
      hand_out_and_add().out,
      HasSubstr("secret: changes to the statement, the template (your file is as you left it)"));
  EXPECT_EQ(text_of(workspace / "secret.cpp"), "// Mine.\n");
  EXPECT_THAT(text_of(workspace / "gray-code.cpp"), HasSubstr("// Newer."));

  const std::string whole = text_of("hw.zip");
  expect_refusal(judge({"kit", "add", save("cut.zip", whole.substr(0, whole.size() / 2))}),
                 "not a whole zip");
  expect_refusal(judge({"kit", "add", save("other.zip", classroom::zip_of({{"a.cpp", "x"}}))}),
                 "is not a handout");
  const std::string newer = classroom::zip_of({{"kit.toml", "format = 2\n"}});
  expect_refusal(judge({"kit", "add", save("newer.zip", newer)}), "Update the judge");
  EXPECT_THAT(judge({"show", "secret"}).out, HasSubstr("A correction."));

  ASSERT_EQ(judge({"kit", "remove", "homework 3"}).status, 0);
  expect_refusal(judge({"show", "secret"}), "no problem");
  EXPECT_EQ(text_of(workspace / "secret.cpp"), "// Mine.\n");
}

TEST_F(Handouts, OneThatWouldGiveSomethingAwayIsRefused) {
  save("hw.toml", edited(assignment, "points = 5", "points = 5\npractice = ['7']"));
  expect_refusal(hand_out(), "is a hidden case");
  save("hw.toml", assignment);
  save(kit / "problems/secret/template.cpp", shipped("problems/subsets/reference.cpp"));
  expect_refusal(hand_out(), "would hand out a solution");
  fs::remove(kit / "problems/gray-code/checker.hpp");
  expect_refusal(hand_out(), "Move `check` into");
  EXPECT_FALSE(fs::exists(home / "hw.zip"));
}

}  // namespace
}  // namespace judge::testing
