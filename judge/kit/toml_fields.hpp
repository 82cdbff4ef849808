#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

// Heavy: include it from source files only. Everything here throws Fault.
namespace judge::kit {

/// Reads a TOML file whose key `format` must be from 1 to `newest_format`.
toml::table read_toml(const fs::path& path, int newest_format);

/// Typed access to the keys of one table. Every complaint names the file and the line.
class Fields {
 public:
  /// Refuses a key that is not `known`.
  Fields(const toml::table& table, fs::path path, const std::vector<std::string>& known);

  [[noreturn]] void fail(std::string_view key, std::string_view complaint) const;

  bool has(std::string_view key) const { return table_.contains(key); }
  const toml::node* node(std::string_view key) const { return table_.get(key); }
  std::string text(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  std::size_t choice(std::string_view key, const std::vector<std::string>& choices) const;
  bool flag(std::string_view key) const;
  int number(std::string_view key, int low, int high, std::optional<int> fallback = {}) const;
  double decimal(std::string_view key, double low, double high,
                 std::optional<double> fallback = {}) const;

  /// The tables written [[key]]; none if the key is absent.
  std::vector<Fields> tables(std::string_view key, const std::vector<std::string>& known) const;

 private:
  const toml::table& table_;
  fs::path path_;
};

/// `text` as a TOML string, with its quotes.
std::string toml_string(const std::string& text);

}  // namespace judge::kit
