#include <fmt/core.h>

#include <random>

#include "web/api.hpp"
#include "web/guard.hpp"
#include "web/tests/served.hpp"

namespace judge::testing {
namespace {

using Server = Served;

TEST_F(Server, PrintsItsAddressListensOnLoopbackAloneAndStopsOnCtrlC) {
  server = start_judge({"serve", "--port", "0"});
  ASSERT_TRUE(server->prints("Ctrl-C"));
  const std::string address(between(server->out(), "Open http://127.0.0.1:", "\n"));
  ASSERT_THAT(address, ::testing::MatchesRegex("[0-9]+/[0-9a-f]{32}/"));
  port = std::stoi(address);
  const HttpReply page = http(port, {.path = address.substr(address.find('/'))});
  EXPECT_THAT(page.body, HasSubstr("<title>"));
  EXPECT_THAT(page.headers.at("Content-Security-Policy"), HasSubstr("default-src 'self'"));
  const std::string sockets = read_bytes("/proc/net/tcp").value();
  EXPECT_THAT(sockets, HasSubstr(fmt::format("0100007F:{:04X} 00000000:0000 0A", port)));
  EXPECT_EQ(stop_server().status, 0);
  EXPECT_FALSE(fs::exists(workspace));
}

TEST_F(Server, RefusesAPortThatIsTakenOrImpossible) {
  start_server();
  const Finished second = judge({"serve", "--port", std::to_string(port), "--json"});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.json()["error"], HasSubstr("--port 0"));
  EXPECT_EQ(judge({"serve", "--port", "65536"}).status, 2);
  EXPECT_EQ(judge({"serve", "--kit", "nowhere"}).status, 2);
}

TEST_F(Server, EachStartHasItsOwnToken) {
  start_server();
  const std::string old_prefix = prefix;
  stop_server();
  start_server();
  for (const std::string& path :
       {old_prefix, std::string("/"), std::string("/api/course"), prefix.substr(0, 32) + "/"}) {
    const HttpReply reply = http(port, {.path = path});
    EXPECT_EQ(reply.status, 403) << path;
    EXPECT_THAT(reply.body, HasSubstr("judge serve"));
    EXPECT_THAT(reply.body, Not(HasSubstr(prefix)));
  }
  EXPECT_EQ(http(port, {.path = prefix.substr(0, 33)}).headers.at("Location"), prefix);
}

TEST_F(Server, AnotherHostOrOriginChangesNothingEvenWithTheToken) {
  start_server();
  const auto save_with = [&](const std::string& name, const std::string& value) {
    HttpRequest request = posting("save/subsets", {{"text", "// new"}, {"base", ""}});
    request.headers[name] = value;
    return http(port, request).status;
  };
  for (const char* host : {"example.test", "localhost.example.test", "localhost:1.example.test"}) {
    EXPECT_EQ(save_with("Host", host), 403) << host;
  }
  for (const char* origin : {"http://example.test", "null", "http://127.0.0.1:1"}) {
    EXPECT_EQ(save_with("Origin", origin), 403) << origin;
  }
  EXPECT_EQ(file_text(), "absent");
  EXPECT_EQ(save_with("Origin", fmt::format("http://127.0.0.1:{}", port)), 200);
  EXPECT_EQ(save_with("Host", "localhost:9000"), 200);
}

TEST_F(Server, RefusesWhatIsTooLargeOrMalformedAndGoesOn) {
  start_server();
  const HttpReply huge =
      post("run/subsets", {{"source", std::string(web::max_request_bytes, 'x')}});
  EXPECT_EQ(huge.status, 413);
  EXPECT_THAT(huge.body, HasSubstr("8"));
  HttpRequest request = posting("run/subsets", {});
  for (const std::string& body :
       {std::string("{"), std::string("[]"), std::string(R"({"source": 1})"),
        std::string(R"({"source": " "})"), std::string(R"({"source": "a\u0000"})"),
        "{\"a\":" + std::string(100'000, '['),
        dump({{"source", std::string((1 << 20) + 1, 'x')}})}) {
    request.body = body;
    EXPECT_EQ(http(port, request).status, 400) << shorten(body, 40);
  }
  EXPECT_THAT(get("problem/subsest").body, HasSubstr("Did you mean subsets"));
  EXPECT_EQ(get("problem/..").status, 400);
  EXPECT_EQ(get("run/subsets").status, 404);
  EXPECT_EQ(http(port, {.path = prefix + "../CMakeLists.txt"}).status, 404);
  EXPECT_EQ(get("course").status, 200);
}

TEST(Guard, RefusesABodyOfUnknownSize) {
  const web::Guard guard;
  const auto status = [&](std::multimap<std::string, std::string> headers) {
    headers.emplace("host", "localhost");
    const auto refusal = guard.refusal({"POST", guard.prefix(), headers});
    return refusal ? refusal->status : 200;
  };
  EXPECT_EQ(status({{"content-length", "2"}}), 200);
  EXPECT_EQ(status({}), 411);
  EXPECT_EQ(status({{"content-length", "2"}, {"transfer-encoding", "chunked"}}), 411);
  EXPECT_EQ(status({{"content-length", "2"}, {"content-encoding", "gzip"}}), 411);
}

TEST(Guard, EveryCharacterOfTheTokenCounts) {
  const web::Guard guard;
  for (std::size_t at = 0; at < guard.prefix().size(); ++at) {
    std::string path = guard.prefix() + "main.js";
    path[at] ^= 1;
    EXPECT_EQ(guard.refusal({"GET", path, {{"host", "localhost"}}}).value().status, 403) << at;
  }
}

TEST_F(Server, NoMixOfAddressAndBodyIsAFault) {
  web::Site site{kit::Kit(use_copy_of({"subsets"})), practice::Workspace(workspace)};
  const std::vector<std::string> actions{"course", "guide", "problem", "hint",    "solutions",
                                         "file",   "save",  "keep",    "attempt", "run",
                                         "tree",   "page",  ""};
  const std::vector<std::string> parts{
      "", "subsets", "78", "..", "-1", "\xFF", "99999999999999999999"};
  const std::vector<std::string> bodies{"",
                                        "null",
                                        R"({"text":"a","base":""})",
                                        R"({"text":null})",
                                        R"({"source":"a","input":"[1"})",
                                        "\xFF"};
  std::mt19937 random(7);
  const auto any = [&](const auto& choices) { return choices[random() % choices.size()]; };
  for (int round = 0; round < 600; ++round) {
    const std::string path = "api/" + any(actions) + "/" + any(parts) + "/" + any(parts);
    const std::string body = any(bodies);
    const web::Reply reply =
        web::answer(site, {random() % 2 == 0 ? "GET" : "POST", path, {}, body});
    EXPECT_LT(reply.status, 500) << path << " " << body << ": " << reply.body;
    EXPECT_TRUE(Json::accept(reply.body)) << path;
  }
}

TEST_F(Server, TheCourseHintsAndSolutionsAreThoseOfTheCommandLine) {
  start_server();
  EXPECT_EQ(get("course").json()["problems"], judge({"list", "--json"}).json()["problems"]);
  EXPECT_EQ(get("problem/78").json()["hints"].size(), 0);
  judge({"hint", "subsets"});
  EXPECT_EQ(post("hint/subsets").json()["hints"].size(), 2);
  EXPECT_EQ(get("problem/78").json()["hints"].size(), 2);
  EXPECT_EQ(get("solutions/subsets").json()["solutions"], nullptr);
  EXPECT_EQ(get("solutions/subsets/anyway").json()["solutions"],
            judge({"solution", "subsets", "--yes", "--mistakes", "--json"}).json()["solutions"]);
  EXPECT_THAT(get("guide/pruning").json()["html"], HasSubstr("<h1>Pruning"));
}

}  // namespace
}  // namespace judge::testing
