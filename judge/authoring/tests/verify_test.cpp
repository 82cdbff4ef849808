#include "authoring/tests/authoring_test.hpp"

namespace judge::testing {
namespace {

class Verify : public AuthoringTest {
 protected:
  /// Expects `verify` to name `place`, under the kit, in a fault that says all of `phrases`.
  void expect_fault(const std::string& place, const std::vector<std::string>& phrases) {
    const Finished finished = judge({"verify", "--json", "--seed", "1"});
    EXPECT_EQ(finished.status, 1);
    std::vector<::testing::Matcher<std::string>> parts{HasSubstr((kit / place).string())};
    for (const std::string& phrase : phrases) parts.emplace_back(HasSubstr(phrase));
    EXPECT_THAT(finished.json()["problems"][0]["faults"].get<std::vector<std::string>>(),
                ::testing::Contains(::testing::AllOfArray(parts)));
  }

  /// The same, while one file is edited.
  void expect_fault_after(const std::string& file, std::string_view from, std::string_view to,
                          const std::vector<std::string>& phrases) {
    const std::string sound = text_of(file);
    change(file, from, to);
    expect_fault(file, phrases);
    put(file, sound);
  }

  void add_check(const std::string& body) {
    change(spec_file, "struct Spec {",
           "struct Spec {\n static void check(const std::vector<int>&, int, int answer) {" + body +
               "}");
  }
};

TEST_F(Verify, ASoundProblemPassesAndIsLeftAlone) {
  const auto before = snapshot();
  EXPECT_EQ(done({"verify"})["ok"], true);
  EXPECT_EQ(snapshot(), before);
}

TEST_F(Verify, FaultsOfHandWrittenCasesHaveALine) {
  expect_fault_after(hidden_file, "[0], 1", "[0], 31", {".txt:4", "between 1 and 30", "Correct"});
  expect_fault_after(hidden_file, "answer: 0", "answer: 5", {".txt:4", "expects 5", "answers 0"});
  expect_fault_after(hidden_file, "[0], 1", "[0, 1", {".txt:5", "Write it in the form"});
  expect_fault_after(hidden_file, "answer: 0", "", {".txt:4", "judge generate ways"});
  expect_fault_after(hidden_file, "answer:", "output:", {".txt:6", "`answer:`"});
  expect_fault_after(hidden_file, "smallest", "example", {".txt:4", "Rename one"});
}

TEST_F(Verify, CasesInAFileThatIsNeverRead) {
  put("testdata/ways/extra.txt", "");
  expect_fault("testdata/ways/extra.txt", {"Move its cases"});
}

TEST_F(Verify, GeneratedCasesThatDoNotReproduce) {
  expect_fault_after(generated_file, "9,3,5,5", "9,5,3,5", {"judge generate ways"});
}

TEST_F(Verify, AGeneratorThatLeavesTheConstraints) {
  expect_fault_after(spec_file, "5}, 30}", "5}, 31}", {"largest", "Correct generate"});
}

TEST_F(Verify, ABoundThatNoCaseReaches) {
  change(hidden_file, "[0], 1", "[2], 1");
  expect_fault(spec_file, {"lower bound of each value of nums (0)", "Generate one"});
}

TEST_F(Verify, AStatementThatDiffersFromItsSources) {
  expect_fault_after(statement_file, "<= 30", "<= 300", {"upper bound of target", "agree"});
  expect_fault_after(statement_file, "Output: 2", "Output: 3", {".md:6", "Change it to 2"});
  expect_fault_after(statement_file, "[1,2,3]", "[2,1,3]", {".md:6", "Add it to sample.txt"});
  expect_fault_after(statement_file, "Input:", "Given:", {"no example", "Add a code block"});
}

TEST_F(Verify, ABadTemplate) {
  expect_fault_after(template_file, "int target", "int goal", {"Write `int ways("});
  expect_fault_after(template_file, "return 0;", "return 0", {"does not compile"});
  put(template_file, text_of(reference_file));
  expect_fault(template_file, {"accepted as it stands", "Empty its method"});
}

TEST_F(Verify, BadSettingsOrAMissingFile) {
  expect_fault_after(toml_file, "\"exact\"", "\"any\"", {".toml:7", "must be one of"});
  expect_fault_after(spec_file, "struct Spec {", "struct Spec {{", {"does not compile"});
  fs::remove(kit / statement_file);
  expect_fault(statement_file, {"Cannot read"});
}

TEST_F(Verify, AReferenceWithUndefinedBehaviour) {
  expect_fault_after(reference_file, "return count;",
                     "int sum = INT_MAX; sum += target; return count;", {"gets RE", "Correct it"});
}

TEST_F(Verify, AReferenceWithoutMargin) {
  expect_fault_after(
      reference_file, "return count;",
      "for (auto end = clock() + 50000; target == 30 && clock() < end;) {} return count;",
      {"largest", "a tenth of the time limit", "time_limit_ms"});
}

TEST_F(Verify, ApproachesThatDoNotGetTheirVerdicts) {
  expect_fault_after(approach_file, "AC", "WA", {"should get WA", "Add a case that exposes it"});
  expect_fault_after(approach_file, "AC", "TLE", {"should get TLE", "gets AC"});
  expect_fault_after(wrong_file, "WA", "AC", {"should get AC", "gets WA", "Correct the file"});
  expect_fault_after(wrong_file, "WA", "RE", {"should get RE", "gets WA"});
  expect_fault_after(wrong_file, "Verdict", "Result", {"Add a line such as"});
  expect_fault_after(approach_file, "AC", "AC\n// Challenge: AC", {"there are none"});
}

TEST_F(Verify, AnApproachThatIsWrongOnlyOnFreshInputs) {
  expect_fault_after(approach_file, "return count;", "return count + (target == 7);",
                     {"random inputs (--seed 1)", "target = 7"});
}

TEST_F(Verify, ACheckerThatAcceptsAnything) {
  change(toml_file, "\"exact\"", "\"checker\"");
  expect_fault(spec_file, {"needs a function `check`"});
  add_check("");
  expect_fault(spec_file, {"check accepts", "test every rule"});
}

TEST_F(Verify, ACheckerThatRejectsARightAnswer) {
  add_check("require(answer > 0, \"there is no way\");");
  expect_fault(spec_file, {"there is no way", "Correct check"});
}

TEST_F(Verify, ACheckerThatDemandsAnOrderThatIsFree) {
  fs::remove_all(kit / "problems/ways");
  use_copy_of({"combinations"});
  fs::remove_all(kit / "reference/combinations");
  expect_fault_after(
      "problems/combinations/spec.cpp", "struct Spec {",
      "struct Spec {\n static void check(int, int, const "
      "std::vector<std::vector<int>>& rows) { require(rows[0][0] == 1, \"order\"); }",
      {"a right answer", "Correct check"});
}

}  // namespace
}  // namespace judge::testing
