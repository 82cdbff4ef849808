#include "practice/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "base/error.hpp"

namespace judge::practice {

long long Database::Row::integer(int column) const {
  return sqlite3_column_int64(statement, column);
}

double Database::Row::real(int column) const {
  return sqlite3_column_double(statement, column);
}

std::string Database::Row::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
  return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement, column));
}

Database::Database(fs::path path) : path_(std::move(path)) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open(path_.c_str(), &connection);
  connection_.reset(connection, sqlite3_close);
  if (status != SQLITE_OK) fail();
  // The rollback journal stays: a write-ahead log is unsafe in a home folder on the network.
  sqlite3_busy_timeout(connection, 5000);
}

void Database::fail() const {
  const int code = sqlite3_errcode(connection_.get());
  const char* remedy = "Check that the disk has room and that you may write there.";
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
    remedy = "Move that file away to start a new history; your solutions are not in it.";
  } else if (code == SQLITE_BUSY) {
    remedy = "Close the other program that has it open.";
  }
  throw Fault(fmt::format("Cannot use the history in {}: {}. {}", path_.string(),
                          sqlite3_errmsg(connection_.get()), remedy));
}

void Database::run(std::string_view sql, const std::vector<Parameter>& parameters,
                   const std::function<void(const Row&)>& on_row) {
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                         nullptr) != SQLITE_OK) {
    fail();
  }
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(statement,
                                                                         sqlite3_finalize);
  int place = 0;
  for (const Parameter& parameter : parameters) {
    ++place;
    if (const auto* text = std::get_if<std::string_view>(&parameter)) {
      sqlite3_bind_text(statement, place, text->empty() ? "" : text->data(),
                        static_cast<int>(text->size()), SQLITE_STATIC);
    } else if (const auto* real = std::get_if<double>(&parameter)) {
      sqlite3_bind_double(statement, place, *real);
    } else {
      sqlite3_bind_int64(statement, place, std::get<long long>(parameter));
    }
  }
  for (int status = sqlite3_step(statement); status != SQLITE_DONE;
       status = sqlite3_step(statement)) {
    if (status != SQLITE_ROW) fail();
    if (on_row) on_row({statement});
  }
}

void Database::transaction(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace judge::practice
