#pragma once

#include <csignal>

#include "base/text.hpp"
#include "testing/http.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {

inline std::string subsets_with(const std::string& body) {
  return "class Solution {\n public:\n  vector<vector<int>> subsets(vector<int>& nums) {\n" + body +
         "\n  }\n};\n";
}

/// It sleeps, so that waiting for it costs no processor time.
inline const std::string endless_subsets = subsets_with("this_thread::sleep_for(1h); return {};");

/// Runs `judge serve`, and asks it what the page would.
class Served : public JudgeTest {
 protected:
  void start_server(int wanted_port = 0) {
    server = start_judge({"serve", "--port", std::to_string(wanted_port), "--json"});
    ASSERT_TRUE(server->prints("\n"));
    const Json started = Json::parse(server->out());
    url = started.at("url");
    port = started.at("port");
    prefix = url.substr(url.find('/', std::string_view("http://").size()));
  }

  /// A copy of subsets whose time limit no test reaches. Returns its folder.
  fs::path use_patient_subsets() {
    fs::path folder = use_copy_of({"subsets"}) / "problems/subsets";
    write_file(folder / "problem.toml",
               "time_limit_ms = 60000\n" + shipped("problems/subsets/problem.toml"));
    return folder;
  }

  Finished stop_server() {
    server->signal(SIGINT);
    return server->finish();
  }

  HttpReply get(const std::string& action) {
    return http(port, {.path = prefix + "api/" + action});
  }

  HttpRequest posting(const std::string& action, const Json& fields) const {
    return {.method = "POST",
            .path = prefix + "api/" + action,
            .body = dump(fields),
            .headers = {{"Content-Type", "application/json"}}};
  }

  HttpReply post(const std::string& action, const Json& fields = Json::object()) {
    return http(port, posting(action, fields));
  }

  /// What a job said, in order. A refusal is its only event.
  std::vector<Json> events(const std::string& action, const Json& fields) {
    const HttpReply reply = post(action, fields);
    std::vector<Json> said;
    for (const std::string_view line : split(reply.body, '\n')) {
      if (!line.empty()) said.push_back(Json::parse(line));
    }
    return said;
  }

  Json outcome(const std::string& action, const Json& fields) {
    return events(action, fields).back();
  }

  std::string file_text() const { return read_bytes(workspace / "subsets.cpp").value_or("absent"); }
  void edit_outside(std::string_view text) { save("judge-workspace/subsets.cpp", text); }

  /// The sources in the history of subsets, as the command line shows them.
  std::vector<std::string> history_sources() {
    std::vector<std::string> sources;
    const Json history = judge({"history", "subsets", "--json"}).json();
    for (const Json& attempt : history.at("attempts")) {
      const Finished shown =
          judge({"history", "subsets", "--json", "--show", dump(attempt["number"])});
      sources.push_back(shown.json().at("source"));
    }
    return sources;
  }

  std::unique_ptr<Child> server;
  std::string url;
  std::string prefix;
  int port = 0;
};

}  // namespace judge::testing
