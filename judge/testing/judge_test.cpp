#include "testing/judge_test.hpp"

#include "base/text.hpp"

namespace judge::testing {

std::string shipped(const fs::path& name) {
  return read_text(shipped_kit / name, std::size_t{1} << 26);
}

std::string edited(const std::string& text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(std::string(from)));
  return replace_all(text, from, to);
}

JudgeTest::JudgeTest()
    : home(scratch_.path() / "Zo\u00EB's home"),
      workspace(home / "judge-workspace"),
      environment{
          {"HOME", home},    {"TMPDIR", home / "tmp"}, {"XDG_CACHE_HOME", shared_cache_home},
          {"JUDGE_KIT", ""}, {"JUDGE_LAUNCHER", ""},   {"JUDGE_WORKSPACE", ""}} {
  make_folders(home / "tmp");
  environment["JUDGE_TUTOR"] = "off";  // It takes a second for each failure, and has its own tests.
}

std::unique_ptr<Child> JudgeTest::start_judge(const std::vector<std::string>& arguments,
                                              const std::function<void()>& before_exec) {
  std::vector<std::string> words{program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return std::make_unique<Child>(words, environment, home, before_exec);
}

Finished JudgeTest::judge(const std::vector<std::string>& arguments, std::string_view input) {
  const auto child = start_judge(arguments);
  child->type(input);
  return child->finish();
}

std::string JudgeTest::save(const fs::path& name, std::string_view text) {
  make_folders((home / name).parent_path());
  write_file(home / name, text);
  return home / name;
}

Json JudgeTest::judged(const std::string& command, const std::string& slug,
                       const std::string& source, const std::vector<std::string>& more) {
  save("mine.cpp", source);
  std::vector<std::string> arguments{command, slug, "mine.cpp", "--json"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  const Finished finished = judge(arguments);
  Json report = finished.json();
  EXPECT_EQ(finished.status, report.value("verdict", "") == "AC" ? 0 : 1) << finished.text();
  return report;
}

fs::path JudgeTest::use_copy_of(const std::vector<std::string>& slugs) {
  fs::path kit = home / "my kit";
  for (const char* part : {"problems", "reference", "testdata"}) {
    make_folders(kit / part);
    for (const std::string& slug : slugs) {
      fs::copy(fs::path(shipped_kit) / part / slug, kit / part / slug, fs::copy_options::recursive);
    }
  }
  environment["JUDGE_KIT"] = kit;
  return kit;
}

}  // namespace judge::testing
