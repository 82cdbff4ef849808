#include "kit/kit.hpp"
#include "testing/shared_toolchain.hpp"
#include "tutor/tests/tutor_test.hpp"
#include "tutor/tutor.hpp"

namespace judge::testing {
namespace {

TEST(Remarks, NoReferenceGetsOne) {
  for (const kit::Problem& problem : kit::Kit(shipped_kit).problems()) {
    const auto tree =
        source::Tree::read(shared_toolchain(), kit::read_kit_text(problem.file("reference.cpp")));
    for (const explain::Remark& remark : tutor::find_remarks(tree, problem))
      ADD_FAILURE() << problem.slug << ": " << remark.text;
  }
}

TEST_F(TutorTest, ACompileErrorGivesTheTypesTheBraceOrTheRemedy) {
  const auto message = [&](const std::string& source) {
    return replace_all(judged("run", "subsets", source)["message"].get<std::string>(), "\n", " ");
  };
  EXPECT_THAT(message(sample("subsets.wrong-argument-types")),
              HasSubstr("of type int, where vector<int> is needed"));
  const std::string right = sample("subsets.records-in-the-loop");
  EXPECT_THAT(message(edited(right, "pop_back();\n        }", "pop_back();")),
              HasSubstr("the one on line 6"));
  EXPECT_THAT(message(edited(right, "res.push_back({});", "unordered_set<vector<int>> seen;")),
              HasSubstr("Use set or map"));
}

TEST_F(TutorTest, TheTreeTicksAndCrossesOnlyWhatItShould) {
  const auto traced = [&](const std::string& name) {
    save("mine.cpp", sample(name));
    return judge({"trace", name.substr(0, name.find('.')), "mine.cpp", "--json"}).json();
  };
  EXPECT_EQ(traced("subsets.records-in-the-loop")["dead_ends"], 0);
  EXPECT_EQ(traced("sudoku-solver.flag-no-undo")["answers"], 0);
  EXPECT_GT(traced("sudoku-solver.undoes-its-solution")["dead_ends"], 0);
  bool has_succeeded = false;
  const Json search = traced("word-search.found-flag");
  for (const Json& node : search["tree"]) {
    has_succeeded = has_succeeded || node["fate"] == "answer";
    EXPECT_FALSE(has_succeeded && node["fate"] == "dead_end") << node;
  }
  EXPECT_TRUE(has_succeeded);
}

}  // namespace
}  // namespace judge::testing
