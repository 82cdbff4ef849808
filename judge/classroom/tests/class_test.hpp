#pragma once

#include "base/text.hpp"
#include "classroom/intake/zip.hpp"
#include "testing/hide_landlock.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {

using Record = std::map<std::string, std::string>;

/// The rows of a CSV file, by the names in its first line.
inline std::vector<Record> csv_records(std::string_view text) {
  std::vector<std::vector<std::string>> lines{{""}};
  bool quoted = false;
  char previous = 0;
  for (const char letter : text) {
    if (letter == '"') {
      if (!quoted && previous == '"') lines.back().back() += letter;
      quoted = !quoted;
    } else if (letter == ',' && !quoted) {
      lines.back().emplace_back();
    } else if (letter == '\n' && !quoted) {
      lines.push_back({""});
    } else {
      lines.back().back() += letter;
    }
    previous = letter;
  }
  std::vector<Record> records;
  for (std::size_t line = 1; line + 1 < lines.size(); ++line) {
    EXPECT_EQ(lines[line].size(), lines[0].size());
    Record& record = records.emplace_back();
    for (std::size_t at = 0; at < lines[0].size(); ++at) record[lines[0][at]] = lines[line].at(at);
  }
  return records;
}

/// Grades N-Queens, whose samples are n = 4 and n = 2.
class ClassTest : public JudgeTest {
 protected:
  static std::string right() { return shipped("problems/n-queens/reference.cpp"); }
  static std::string wrong() { return shipped("reference/n-queens/wrong-no-undo.cpp"); }

  /// The right solution, with `code` run first.
  static std::string after(const std::string& code) {
    return edited(right(), "solveNQueens(int n) {", "solveNQueens(int n) {" + code);
  }

  std::string text_of(const fs::path& name) const { return read_bytes(home / name).value_or(""); }

  Finished grade(const std::string& source, std::vector<std::string> more = {},
                 const std::string& out = "out") {
    more.insert(more.begin(), {"grade", "n-queens", source, "--out", out});
    return judge(more);
  }

  /// By student, without the times, which differ from run to run.
  std::map<std::string, Record> sheet(const fs::path& out = "out") const {
    std::map<std::string, Record> rows;
    for (Record& record : csv_records(text_of(out / "grades.csv"))) {
      record.erase("time_ms");
      EXPECT_TRUE(rows.emplace(record["student"], record).second);
    }
    return rows;
  }

  Record column(const std::string& name) const {
    Record values;
    for (const auto& [student, row] : sheet()) values[student] = row.at(name);
    return values;
  }

  void append(const fs::path& name, const std::string& text) { save(name, text_of(name) + text); }

  /// The texts in a zip, by their names.
  Record zipped(const fs::path& zip) const {
    const Scratch scratch;
    EXPECT_EQ(
        Child({"cmake", "-E", "tar", "xf", home / zip}, {{"LC_ALL", "C.UTF-8"}}, scratch.path())
            .finish()
            .status,
        0);
    Record texts;
    for (const fs::path& path : fs::recursive_directory_iterator(scratch.path())) {
      if (fs::is_regular_file(path))
        texts[path.lexically_relative(scratch.path())] = read_bytes(path).value();
    }
    return texts;
  }

  void expect_refusal(const Finished& finished, const std::string& words, int status = 2) const {
    EXPECT_EQ(finished.status, status) << finished.text();
    EXPECT_THAT(finished.err, HasSubstr(words));
  }
};

}  // namespace judge::testing
