#include "cli/tests/solutions.hpp"

namespace judge::testing {
namespace {

class BadInput : public JudgeTest {
 protected:
  void expect_refusal(int status, std::vector<std::string> arguments, const std::string& words) {
    const Finished plain = judge(arguments);
    EXPECT_EQ(plain.status, status) << plain.text();
    EXPECT_EQ(plain.out, "");
    EXPECT_THAT(plain.err, HasSubstr(words));
    arguments.emplace_back("--json");
    EXPECT_THAT(judge(arguments).json().value("error", ""), HasSubstr(words));
  }

  std::vector<std::string> submit_right_file() {
    return {"submit", "combinations", save("right.cpp", combine_after(""))};
  }

  void use_compiler_script(const std::string& lines) {
    environment["JUDGE_CXX"] = save("compiler", "#!/bin/sh\n" + lines + "\n");
    fs::permissions(environment["JUDGE_CXX"], fs::perms::owner_all);
  }
};

TEST_F(BadInput, AnUnknownNameGetsTheNearest) {
  expect_refusal(2, {"show", "n-quens"}, "Did you mean n-queens");
  expect_refusal(2, {"show", "combin"}, "could be");
  expect_refusal(2, {"sumbit"}, "Did you mean submit");
  expect_refusal(2, {"run"}, "PROBLEM is required");
  expect_refusal(2, {"list", "--kit", home}, "is not a kit");
}

TEST_F(BadInput, AFileMustBeSourceText) {
  expect_refusal(2, {"submit", "subsets"}, "judge start subsets");
  expect_refusal(2, {"submit", "subsets", "nowhere.cpp"}, "No such file");
  expect_refusal(2, {"submit", "subsets", home}, "Is a directory");
  expect_refusal(2, {"submit", "subsets", save("empty.cpp", " \n")}, "empty");
  expect_refusal(2, {"submit", "subsets", judge_program}, "larger than the limit of 1");
  expect_refusal(2, {"submit", "subsets", "/dev/zero"}, "larger than the limit of 1");
  expect_refusal(2, {"submit", "subsets", save("a.o", std::string("ELF\0\1", 5))}, "binary");
}

TEST_F(BadInput, AnInputMustBeWellFormedAndWithinTheConstraints) {
  const std::string file = save("right.cpp", combine_after(""));
  for (const auto& [input, words] : {std::pair("n = 4", "k is missing"),
                                     {"n = 4, k = [2]", "Write it in the form"},
                                     {"n = 4, m = 2", "m is not a parameter"},
                                     {"4 2 1", "takes only 2 arguments"},
                                     {"n = 21, k = 2", "n must be between 1 and 20"}}) {
    expect_refusal(2, {"run", "combinations", file, "--input", input}, words);
  }
}

TEST_F(BadInput, AFaultOfTheKitIsNeverTheLearners) {
  const fs::path cases = use_copy_of({"combinations"}) / "testdata/combinations";
  for (const auto& [text, words] :
       {std::pair("case: a\ninput: 4 3\n", "hidden.txt:1: case a has no answer"),
        {"case: a\ninput: 4 3\nanswer: [[1]]\n", "hidden.txt:1: case a expects [[1]]"},
        {"\ncase: a\ninput: 99 3\nanswer: []\n", "hidden.txt:2: case a breaks a constraint"},
        {"case: a\ninput: [\n", "hidden.txt:2: Cannot read the input"}}) {
    write_file(cases / "hidden.txt", text);
    expect_refusal(3, submit_right_file(), words);
  }
  fs::remove_all(cases);
  expect_refusal(3, submit_right_file(), "has no sample cases");
}

TEST_F(BadInput, ACompilerThatIsMissingOrSilentIsAFault) {
  environment["JUDGE_CXX"] = "no-such-compiler";
  expect_refusal(3, submit_right_file(), "no such program");
  use_compiler_script("exit 0");
  expect_refusal(3, submit_right_file(), "printed nothing");
  use_compiler_script("kill -KILL $$");
  expect_refusal(3, submit_right_file(), "died");
  environment["JUDGE_CXX"] = "";
  environment["PATH"] = home;
  expect_refusal(3, submit_right_file(), "No working C++ compiler");
}

TEST_F(BadInput, FilesAsWindowsSavesThemGiveTheSameResult) {
  const fs::path kit = use_copy_of({"n-queens"});
  const auto as_notepad = [](const std::string& text) {
    return "\xEF\xBB\xBF" + edited(text, "\n", "\r\n");
  };
  for (const auto& file : fs::recursive_directory_iterator(kit)) {
    if (file.is_regular_file()) write_file(file, as_notepad(read_bytes(file).value_or("")));
  }
  std::string utf16 = "\xFF\xFE";
  for (const char letter : reference_of("n-queens")) utf16 += {letter, '\0'};
  for (const std::string& source :
       {as_notepad(reference_of("n-queens")), utf16, "// caf\xE9\n" + reference_of("n-queens")}) {
    EXPECT_EQ(judged("submit", "n-queens", source)["verdict"], "AC");
  }
}

}  // namespace
}  // namespace judge::testing
