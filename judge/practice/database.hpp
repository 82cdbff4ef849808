#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace judge::practice {

/// One SQLite connection. Every error throws Fault, naming the file and the remedy.
class Database {
 public:
  using Parameter = std::variant<long long, double, std::string_view>;

  struct Row {
    long long integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;

    sqlite3_stmt* statement;
  };

  /// Creates the file if need be.
  explicit Database(fs::path path);

  const fs::path& path() const { return path_; }

  /// Runs one statement.
  void run(std::string_view sql, const std::vector<Parameter>& parameters = {},
           const std::function<void(const Row&)>& on_row = {});

  /// All of `work` is stored, or none of it. Waits for other writers.
  void transaction(const std::function<void()>& work);

 private:
  [[noreturn]] void fail() const;

  fs::path path_;
  std::shared_ptr<sqlite3> connection_;
};

}  // namespace judge::practice
