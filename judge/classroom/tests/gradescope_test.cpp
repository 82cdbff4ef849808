#include <fmt/core.h>

#include "classroom/tests/gradescope_test.hpp"

namespace judge::testing {
namespace {

// One test, since the image is slow to build.
TEST_F(Gradescope, TheZipGradesAsTheServiceRunsIt) {
  const Finished exported =
      judge({"export", "gradescope", "n-queens", "subsets", "51", "--points", "5", "--json"});
  ASSERT_EQ(exported.json()["points"], 10) << exported.text();
  ASSERT_NO_FATAL_FAILURE(build_image(home / "autograder.zip"));
  const std::vector<fs::path> runtimes = list_folder(root / "judge-cache/runtimes");

  Json results =
      results_for({{"a.cpp", right()}, {"src/b.cpp", shipped("problems/subsets/reference.cpp")}});
  EXPECT_EQ(results["score"], 10);
  EXPECT_EQ(results["stdout_visibility"], "hidden");
  EXPECT_EQ(results["tests"][1]["status"], "passed");
  EXPECT_EQ(results["tests"][1]["max_score"], 5);
  EXPECT_EQ(list_folder(root / "judge-cache/runtimes"), runtimes);

  results = results_for({});
  EXPECT_EQ(results["score"], 0);
  EXPECT_THAT(output_of(results), HasSubstr("no file was sent"));

  results = results_for({{"n-queens.cpp", "int broken = ;"}});
  EXPECT_THAT(output_of(results), HasSubstr("Verdict: CE"));
  EXPECT_THAT(output_of(results, 1), HasSubstr("Verdict: MISSING"));

  results =
      results_for({{"a.cpp", after("if (n == 9) throw runtime_error(to_string(n * 1001));")}});
  EXPECT_GT(results["score"], 4);
  EXPECT_EQ(results["tests"][0]["status"], "failed");
  EXPECT_THAT(results.dump(), Not(HasSubstr("9009")));

  const std::string reference = root / "source/kit/problems/n-queens/reference.cpp";
  results = results_for({{"n-queens.cpp", "#include \"" + reference + "\"\n"}});
  EXPECT_THAT(output_of(results), HasSubstr("Permission denied"));

  const std::string probe = fmt::format(
      R"(cout << "answers " << !!ifstream("{}") << " cache " << !!ifstream("{}") << " results "
              << !!ofstream("{}") << " system " << !!ifstream("/etc/passwd"); return {{}};)",
      reference, list_folder(root / "judge-cache/entries").at(0).string(),
      (root / "results/results.json").string());
  EXPECT_THAT(output_of(results_for({{"a.cpp", after(probe)}})),
              HasSubstr(fmt::format("answers 0 cache 0 results 0 system {:d}", as_root)));

  // The same problems as an assignment file, in the image that is already built.
  save("hw.toml",
       "format = 1\ntitle = 'A'\nlate_percent_per_day = 10\nvisibility = 'after_due_date'\n"
       "[[problem]]\nslug = 'n-queens'\npoints = 2.5\n[[problem]]\nslug = 'subsets'\npoints = 5\n");
  EXPECT_EQ(judge({"export", "gradescope", "hw.toml", "--json"}).json()["points"], 7.5);
  Child({"cmake", "-E", "tar", "xf", home / "autograder.zip", "arguments", "kit/assignment.toml"},
        {}, root / "source")
      .finish();
  save(root / "submission_metadata.json",
       R"({"created_at": "2027-01-03T09:00:00.5+01:00", "users": [{"id": 1}],
    "assignment": {"due_date": "2027-01-01T23:00:00.000000-08:00"}})");
  results = results_for({{"a.cpp", right()}});
  EXPECT_EQ(results["score"], 2);
  EXPECT_EQ(results["tests"][0]["visibility"], "after_due_date");
  EXPECT_THAT(results["output"].get<std::string>(), Not(HasSubstr("2")));
  fs::remove(root / "submission_metadata.json");

  fs::remove(root / "source/kit/problems/n-queens/spec.cpp");
  results = results_for({{"b.cpp", shipped("problems/subsets/reference.cpp")}}, 3);
  EXPECT_THAT(output_of(results), HasSubstr("Tell your instructor"));
  EXPECT_EQ(results["score"], 5);

  fs::remove(root / "source/program/loader");
  EXPECT_EQ(results_for({}, 127)["score"], 0);
}

TEST_F(Gradescope, AnUnsoundProblemIsNotExported) {
  fs::remove_all(use_copy_of({"n-queens"}) / "testdata/n-queens");
  expect_refusal(judge({"export", "gradescope", "n-queens"}), "no sample cases", 3);
  expect_refusal(judge({"export", "gradescope"}), "at least one problem");
  EXPECT_FALSE(fs::exists(home / "autograder.zip"));
}

}  // namespace
}  // namespace judge::testing
