#include "practice/history.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge::practice {
namespace {

using Row = Database::Row;

constexpr std::string_view schema = R"(
CREATE TABLE sources (fingerprint TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE attempts (
  problem TEXT NOT NULL, number INTEGER NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL,
  verdict TEXT NOT NULL, passed INTEGER NOT NULL, total INTEGER NOT NULL, time_ms REAL NOT NULL,
  source TEXT NOT NULL REFERENCES sources, PRIMARY KEY (problem, number));
CREATE TABLE standings (
  problem TEXT PRIMARY KEY, last_attempt INTEGER NOT NULL DEFAULT 0,
  solved_cases TEXT NOT NULL DEFAULT '', hints_seen INTEGER NOT NULL DEFAULT 0,
  failing_input TEXT NOT NULL DEFAULT ''))";

}  // namespace

History::History(const fs::path& file) : database_(file) {
  if (stored_version() == schema_version) return;
  database_.transaction([&] {
    if (stored_version() == schema_version) return;  // Another judge was first.
    for (const std::string_view statement : split(schema, ';')) database_.run(statement);
    database_.run(fmt::format("PRAGMA user_version = {}", schema_version));
  });
}

int History::stored_version() {
  long long version = 0;
  database_.run("PRAGMA user_version", {}, [&](const Row& row) { version = row.integer(0); });
  if (version > schema_version) {
    throw Fault(database_.path().string() + " was written by a newer judge. Update this one.");
  }
  return static_cast<int>(version);
}

void History::set_standing(const std::string& slug, const std::string& column,
                           Database::Parameter value) {
  database_.run(fmt::format("INSERT INTO standings (problem, {0}) VALUES (?1, ?2) "
                            "ON CONFLICT (problem) DO UPDATE SET {0} = ?2",
                            column),
                {slug, value});
}

long long History::record(const std::string& slug, const Attempt& attempt,
                          const std::string& source, const std::string& failing_input,
                          const std::string& solved_cases) {
  const std::string key = fingerprint({source});
  long long number = 0;
  database_.transaction([&] {
    database_.run("INSERT OR IGNORE INTO sources VALUES (?, ?)", {key, source});
    long long row_id = 0;
    database_.run(
        "INSERT INTO attempts VALUES (?1, (SELECT coalesce(max(number), 0) + 1 FROM attempts "
        "WHERE problem = ?1), ?, ?, ?, ?, ?, ?, ?) RETURNING number, rowid",
        {slug, static_cast<long long>(std::time(nullptr)), attempt.kind, attempt.verdict,
         attempt.passed, attempt.total, attempt.time_ms, key},
        [&](const Row& row) {
          number = row.integer(0);
          row_id = row.integer(1);
        });
    if (!attempt.verdict.empty()) set_standing(slug, "last_attempt", row_id);
    if (!failing_input.empty()) set_failing_input(slug, failing_input);
    if (!solved_cases.empty()) set_standing(slug, "solved_cases", solved_cases);
  });
  return number;
}

void History::set_failing_input(const std::string& slug, const std::string& input) {
  set_standing(slug, "failing_input", input);
}

void History::set_hints_seen(const std::string& slug, long long count) {
  set_standing(slug, "hints_seen", count);
}

std::vector<Attempt> History::attempts(const std::string& slug, long long count) {
  std::vector<Attempt> attempts;
  database_.run(
      "SELECT number, at, kind, verdict, passed, total, time_ms FROM attempts WHERE problem = ? "
      "ORDER BY number DESC LIMIT ?",
      {slug, count}, [&](const Row& row) {
        attempts.push_back({row.integer(0), row.integer(1), row.text(2), row.text(3),
                            row.integer(4), row.integer(5), row.real(6)});
      });
  std::ranges::reverse(attempts);
  return attempts;
}

std::optional<std::string> History::source(const std::string& slug, long long number) {
  std::optional<std::string> text;
  database_.run(
      "SELECT text FROM attempts JOIN sources ON source = fingerprint "
      "WHERE problem = ? AND number = ?",
      {slug, number}, [&](const Row& row) { text = row.text(0); });
  return text;
}

std::string History::failing_input(const std::string& slug) {
  std::string input;
  database_.run("SELECT failing_input FROM standings WHERE problem = ?", {slug},
                [&](const Row& row) { input = row.text(0); });
  return input;
}

std::map<std::string, Standing> History::standings() {
  std::map<std::string, Standing> standings;
  database_.run("SELECT problem, last_attempt, solved_cases, hints_seen FROM standings", {},
                [&](const Row& row) {
                  standings[row.text(0)] = {row.integer(1) != 0, row.text(2), row.integer(3),
                                            row.integer(1)};
                });
  return standings;
}

}  // namespace judge::practice
