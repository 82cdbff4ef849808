#include <csignal>
#include <thread>

#include "cli/tests/solutions.hpp"
#include "practice/database.hpp"
#include "sdk/random.hpp"

namespace judge::testing {
namespace {

class History : public JudgeTest {
 protected:
  Json attempts() { return judge({"history", "combinations", "--json"}).json()["attempts"]; }

  void run_sql(const std::vector<std::string>& statements) {
    make_folders(file.parent_path());
    practice::Database database(file);
    for (const std::string& statement : statements) database.run(statement);
  }

  const fs::path file = workspace / ".judge/history.sqlite";
  const std::vector<std::string> run{"run", "combinations", save("a.cpp", combine_after(""))};
};

TEST_F(History, SchemaOneOpensWhole) {
  run_sql({"CREATE TABLE sources (fingerprint TEXT PRIMARY KEY, text TEXT NOT NULL)",
           R"(CREATE TABLE attempts (problem TEXT, number INTEGER, at INTEGER, kind TEXT,
              verdict TEXT, passed INTEGER, total INTEGER, time_ms REAL, source TEXT,
              PRIMARY KEY (problem, number)))",
           R"(CREATE TABLE standings (problem TEXT PRIMARY KEY, last_attempt INTEGER,
              solved_cases TEXT, hints_seen INTEGER, failing_input TEXT))",
           "INSERT INTO sources VALUES ('f', '// old')",
           "INSERT INTO attempts VALUES ('combinations', 1, 5, 'submit', 'WA', 2, 9, 1.5, 'f')",
           "INSERT INTO standings VALUES ('combinations', 1, '', 1, '[7,6]')",
           "PRAGMA user_version = 1"});
  EXPECT_EQ(attempts(), Json::parse(R"([{"number":1,"at":5,"kind":"submit","verdict":"WA",
                                         "passed":2,"total":9,"time_ms":1.5}])"));
  EXPECT_EQ(judge({"history", "combinations", "--show", "1"}).out, "// old");
  EXPECT_EQ(judge({"hint", "combinations", "--json"}).json()["hints"].size(), 2);
  EXPECT_EQ(judged("run", "combinations", combine_after(""), {"--last"})["cases"][0]["input"],
            Json::parse("[7,6]"));
}

TEST_F(History, ThatCannotBeWrittenCostsNoVerdictAndIsLeftAlone) {
  run_sql({"PRAGMA user_version = 99"});
  EXPECT_THAT(judge(run).err, HasSubstr("newer judge"));
  write_file(file, "not a database");
  const Finished finished = judge(run);
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out, HasSubstr("AC"));
  EXPECT_THAT(finished.err, HasSubstr("was not recorded"));
  EXPECT_EQ(read_bytes(file), "not a database");
}

TEST_F(History, RecordsEveryOneOfSeveralJudgesAtOnce) {
  std::vector<std::unique_ptr<Child>> judges(6);
  for (auto& child : judges) child = start_judge(run);
  for (auto& child : judges) EXPECT_EQ(child->finish().err, "");
  EXPECT_EQ(attempts().size(), judges.size());
}

TEST_F(History, SurvivesKills) {
  judge(run);
  sdk::Random random(1);
  std::size_t finished = 1;
  for (int round = 0; round < 30; ++round) {
    const auto child = start_judge(run);
    std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 40'000)));
    child->signal(SIGKILL);
    if (child->finish().status == 0) ++finished;
  }
  EXPECT_EQ(judge(run).err, "");
  EXPECT_GT(attempts().size(), finished);
}

}  // namespace
}  // namespace judge::testing
