#include <atomic>
#include <future>

#include "web/site.hpp"
#include "web/tests/served.hpp"

namespace judge::testing {
namespace {

class WebJudging : public Served {
 protected:
  void SetUp() override {
    use_patient_subsets();
    start_server();
  }

  bool has_children() const {
    const std::string mark = "\nPPid:\t" + std::to_string(server->id()) + "\n";
    return std::ranges::any_of(list_folder("/proc"), [&](const fs::path& process) {
      return contains(read_bytes(process / "status").value_or(""), mark);
    });
  }

  /// Starts an endless solution, and listens to it until `hang_up`.
  std::future<HttpReply> start_runaway() {
    HttpRequest request = posting("run/subsets", {{"source", endless_subsets}});
    const auto heard = std::make_shared<std::atomic<bool>>(false);
    request.on_body = [this, heard](std::string_view /*body*/) {
      *heard = true;
      return !hang_up;
    };
    auto reply = std::async(std::launch::async, [this, request] { return http(port, request); });
    EXPECT_TRUE(eventually([&] { return heard->load(); }));
    return reply;
  }

  std::atomic<bool> hang_up = false;
};

TEST_F(WebJudging, CasesComeBeforeTheVerdictAndTheCommandLineSeesTheProblemSolved) {
  std::vector<Json> said =
      events("submit/subsets", {{"source", shipped("problems/subsets/reference.cpp")}});
  std::erase_if(said, [](const Json& event) { return event["event"] == "progress"; });
  ASSERT_EQ(said.back()["verdict"], "AC");
  ASSERT_EQ(said.size(), said.back()["total"].get<std::size_t>() + 2);
  EXPECT_EQ(said.front()["event"], "case");
  EXPECT_EQ(said[said.size() - 2]["event"], "verdict");
  EXPECT_EQ(judge({"solution", "subsets", "--json"}).status, 0);
}

TEST_F(WebJudging, TheExplanationIsThatOfTheCommandLine) {
  const std::string source = subsets_with("return {{}, {}, {42}};");
  const Json result = outcome("run/subsets", {{"source", source}, {"input", "nums = [1]"}});
  edit_outside(source);
  const std::string message =
      judge({"run", "subsets", "--input", "[1]", "--json"}).json().at("message");
  const auto from_case = [](const std::string& text) { return text.substr(text.find("\nCase")); };
  EXPECT_EQ(from_case(result.at("message")), from_case(message));
  const Json& parts = result["explanation"];
  EXPECT_EQ(parts, judge({"run", "subsets", "--input", "[1]", "--json"}).json().at("explanation"));
  std::map<std::string, std::string> first_rows;
  for (const Json& part : parts) {
    if (part["part"] == "rows") first_rows[part["label"]] = part["shown"][0]["text"];
  }
  EXPECT_EQ(first_rows,
            (decltype(first_rows){{"missing", "[1]"}, {"extra", "[42]"}, {"duplicated", "[]"}}));
}

TEST_F(WebJudging, AHugeAnswerIsCountedButNotSent) {
  const Json result =
      outcome("run/subsets", {{"source", subsets_with("return vector(20000, vector{42});")}});
  EXPECT_EQ(result["explanation"].back()["count"], 20000);
  EXPECT_LT(dump(result).size(), 40'000);
}

TEST_F(WebJudging, ABadInputIsRefusedAndAGoodOneCanBeKept) {
  const std::string source = shipped("problems/subsets/reference.cpp");
  EXPECT_EQ(post("run/subsets", {{"source", source}, {"input", "[1,"}}).status, 400);
  EXPECT_THAT(outcome("run/subsets", {{"source", source}, {"input", "[1,1]"}})["error"],
              HasSubstr("breaks a constraint"));
  EXPECT_THAT(outcome("case/subsets", {{"input", "[1,1]"}})["error"], HasSubstr("constraint"));
  EXPECT_EQ(outcome("case/subsets", {{"input", "[6]"}})["added"], true);
  EXPECT_EQ(outcome("case/subsets", {{"input", "nums = [6]"}})["added"], false);
  EXPECT_EQ(outcome("run/subsets", {{"source", source}})["cases"].back()["input"], "nums = [6]");
}

TEST_F(WebJudging, RunawaysBlockNothingAndEndWhenThePageHangsUp) {
  outcome("prepare/subsets", Json::object());
  std::vector<std::future<HttpReply>> runaways(web::Site::max_jobs);
  for (auto& runaway : runaways) runaway = start_runaway();
  EXPECT_THAT(outcome("prepare/subsets", Json::object())["error"], HasSubstr("under way"));
  EXPECT_TRUE(eventually([&] { return has_children(); }));
  EXPECT_EQ(post("save/subsets", {{"text", "// new"}, {"base", ""}}).status, 200);
  hang_up = true;
  for (auto& runaway : runaways) EXPECT_THAT(runaway.get().body, Not(HasSubstr("verdict")));
  EXPECT_TRUE(eventually([&] { return !has_children(); }));
  EXPECT_TRUE(
      eventually([&] { return !outcome("prepare/subsets", Json::object()).contains("error"); }));
  EXPECT_THAT(history_sources(), ::testing::IsEmpty());
}

TEST_F(WebJudging, CtrlCEndsARunAndLeavesNothingBehind) {
  auto runaway = start_runaway();
  EXPECT_EQ(stop_server().status, 0);
  EXPECT_THAT(runaway.get().body, Not(HasSubstr("verdict")));
  EXPECT_THAT(list_folder(home / "tmp"), ::testing::IsEmpty());
}

TEST_F(WebJudging, WithoutACompilerThePagesStillOpenAndARunSaysWhy) {
  environment["JUDGE_CXX"] = home / "no-compiler";
  start_server();
  EXPECT_EQ(get("problem/subsets").status, 200);
  const Json failed = outcome("run/subsets", {{"source", "int x;"}});
  EXPECT_THAT(failed["error"], HasSubstr("JUDGE_CXX"));
}

}  // namespace
}  // namespace judge::testing
