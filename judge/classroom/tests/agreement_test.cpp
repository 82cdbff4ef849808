// Every command gives a file the same verdict. By default this takes the files in files/verdicts/,
// each of which the judge once got wrong, and a few of the kit's. JUDGE_AGREEMENT=all takes all the
// kit's too, and adds the Gradescope zip.

#include <fmt/format.h>

#include "base/text.hpp"
#include "classroom/tests/gradescope_test.hpp"
#include "kit/approach.hpp"
#include "kit/cases.hpp"
#include "kit/kit.hpp"

namespace judge::testing {
namespace {

using Solutions = std::map<std::string, std::vector<kit::Approach>>;  ///< By problem.

class Agreement : public Gradescope, public ::testing::WithParamInterface<std::string> {
 protected:
  Agreement() {
    environment["JUDGE_CXX"] = GetParam();
    for (const fs::path& file :
         list_folder(fs::path(shipped_kit) / "judge/classroom/tests/files/verdicts")) {
      const std::string name = file.filename();
      const std::string text = read_bytes(file).value();
      if (!GetParam().empty() && contains(text, "// Only with clang")) continue;
      solutions[name.substr(0, name.find('.'))].push_back(
          {file, text, std::string(between(text, "Verdict: ", "\n"))});
    }
    const std::size_t stride = takes_all ? 1 : GetParam().empty() ? 67 : 211;
    std::size_t count = 0;
    for (const kit::Problem& problem : kit::Kit(shipped_kit).problems()) {
      for (const kit::Approach& each : kit::load_solutions(problem)) {
        if (++count % stride == 0) solutions[problem.slug].push_back(each);
      }
    }
  }

  static std::string as_typed(const Json& input) {
    const std::string list = input.dump();
    return list.substr(1, list.size() - 2);
  }

  void expect_learners_commands_agree(const std::string& slug, const kit::Approach& solution) {
    const Json submitted = judged("submit", slug, solution.source);
    ASSERT_EQ(submitted["verdict"], solution.verdict) << submitted["message"];
    EXPECT_EQ(submitted["caveats"], Json::array());
    const Json& failure = submitted["failure"];
    const Json challenged = judged("submit", slug, solution.source, {"--challenge"});
    if (solution.accepted() && !challenged["failure"].is_null()) {
      EXPECT_EQ(challenged["failure"]["group"], "challenge");
    } else {
      EXPECT_EQ(challenged["verdict"], solution.verdict);
    }
    // These two take one input, which is not enough to show state that leaks.
    if (!failure.is_null() && failure["passes_alone"] == true) return;
    const std::string input = as_typed(failure.is_null() ? first_sample(slug) : failure["input"]);
    EXPECT_EQ(judge({"trace", slug, "mine.cpp", "--input", "-", "--json"}, input).json()["verdict"],
              solution.verdict);
    // The debugger's build is slow, and it has no limits to stop a runaway.
    if (solution.verdict == "RE" && failure["kind"] != "endless recursion" &&
        (takes_all || failure["kind"] == "index out of range")) {
      expect_debugger_stops(slug, input);
    }
  }

  void expect_debugger_stops(const std::string& slug, const std::string& input) {
    const Finished debugged =
        judge({"debug", slug, "mine.cpp", "--input", input}, "continue\nquit\n");
    EXPECT_THAT(debugged.out, HasSubstr("RE  Runtime error"));
    EXPECT_THAT(debugged.out, HasSubstr("received signal")) << debugged.text();
  }

  static Json first_sample(const std::string& slug) {
    return Json::parse(kit::load_cases(kit::load_problem(shipped_kit, slug)).front().input);
  }

  void expect_grade_agrees(const std::string& slug, const std::vector<kit::Approach>& all) {
    Record declared;
    for (const kit::Approach& each : all) {
      const std::string student = fmt::format("student{}", declared.size());
      save(fs::path(slug) / student / (slug + ".cpp"), each.source);
      declared[student] = each.verdict;
    }
    fs::remove_all(home / "out");
    ASSERT_EQ(judge({"grade", slug, slug, "--out", "out"}).status, 0);
    EXPECT_EQ(column("verdict"), declared) << slug;
  }

  /// Each upload has one file for each problem that has any left.
  void expect_zip_agrees() {
    std::vector<std::string> command{"export", "gradescope", "--minutes", "40"};
    for (const auto& [slug, all] : solutions) command.push_back(slug);
    ASSERT_EQ(judge(command).status, 0);
    ASSERT_NO_FATAL_FAILURE(build_image(home / "autograder.zip"));
    for (std::size_t round = 0;; ++round) {
      Record upload;
      for (const auto& [slug, all] : solutions) {
        if (round < all.size()) upload[slug + ".cpp"] = all[round].source;
      }
      if (upload.empty()) return;
      const Json results = results_for(upload);
      int test = 0;
      for (const auto& [slug, all] : solutions) {
        const std::string output = output_of(results, test++);
        if (round >= all.size()) continue;
        EXPECT_THAT(output, HasSubstr("Verdict: " + all[round].verdict)) << all[round].path;
      }
    }
  }

  const bool takes_all = judge::environment("JUDGE_AGREEMENT") == "all";
  Solutions solutions;
};

// `verify` holds the kit's files to the same declarations; see ShippedKit.EveryProblemVerifies.
TEST_P(Agreement, EveryCommandGivesTheDeclaredVerdict) {
  for (const auto& [slug, all] : solutions) {
    for (const kit::Approach& each : all) {
      SCOPED_TRACE(each.path.string());
      expect_learners_commands_agree(slug, each);
    }
    expect_grade_agrees(slug, all);
  }
  if (takes_all) expect_zip_agrees();
}

TEST_P(Agreement, VerifyGivesTheFaultFilesTheirVerdictsToo) {
  std::erase_if(solutions,
                [&](const auto& entry) { return !takes_all && entry.first != "n-queens-ii"; });
  std::vector<std::string> slugs;
  for (const auto& [slug, all] : solutions) slugs.push_back(slug);
  const fs::path kit = use_copy_of(slugs);
  for (const auto& [slug, all] : solutions) {
    for (const kit::Approach& each : all) {
      if (each.path.filename() == "reference.cpp") continue;
      write_file(kit / "reference" / slug / each.path.filename(), each.source);
    }
  }
  const Finished verified = judge({"verify", "--seed", "1"});
  EXPECT_EQ(verified.status, 0) << verified.text();
}

INSTANTIATE_TEST_SUITE_P(Compilers, Agreement, ::testing::Values("", "g++"),
                         [](const auto& info) { return info.param.empty() ? "Clang" : "Gcc"; });

}  // namespace
}  // namespace judge::testing
