#include "kit/toml_fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/problem.hpp"

namespace judge::kit {

toml::table read_toml(const fs::path& path, int newest_format) {
  toml::table table;
  try {
    table = toml::parse(read_kit_text(path));
  } catch (const toml::parse_error& error) {
    throw Fault(fmt::format("{}:{}: {}. Correct the TOML there.", path.string(),
                            error.source().begin.line, error.description()));
  }
  const std::int64_t format = table["format"].value_exact<std::int64_t>().value_or(0);
  if (format > newest_format) {
    throw Fault(path.string() + " is in a newer format than this judge reads. Update the judge.");
  }
  if (format < 1) {
    throw Fault(
        fmt::format("{}: `format` must be a whole number. Start the file with `format = {}`.",
                    path.string(), newest_format));
  }
  return table;
}

Fields::Fields(const toml::table& table, fs::path path, const std::vector<std::string>& known)
    : table_(table), path_(std::move(path)) {
  for (const auto& [key, value] : table) {
    if (std::find(known.begin(), known.end(), key.str()) == known.end()) {
      fail(key.str(), "is not a known key. The keys here are " + join(known, ", "));
    }
  }
}

void Fields::fail(std::string_view key, std::string_view complaint) const {
  const auto line = (has(key) ? node(key)->source() : table_.source()).begin.line;
  const std::string place = has(key) || line > 1 ? fmt::format(":{}", line) : "";
  throw Fault(fmt::format("{}{}: `{}` {}.", path_.string(), place, key, complaint));
}

std::string Fields::text(std::string_view key) const {
  const auto value = table_[key].value<std::string>();
  if (!value || value->empty()) fail(key, "must be given, as text in double quotes");
  return *value;
}

std::vector<std::string> Fields::texts(std::string_view key) const {
  std::vector<std::string> result;
  if (!has(key)) return result;
  const toml::array* items = table_[key].as_array();
  if (items == nullptr) fail(key, "must be a list of texts");
  for (const toml::node& item : *items) {
    if (!item.is_string()) fail(key, "must be a list of texts");
    result.push_back(item.value_or(std::string()));
  }
  return result;
}

std::size_t Fields::choice(std::string_view key, const std::vector<std::string>& choices) const {
  const auto found = std::find(choices.begin(), choices.end(), text(key));
  if (found == choices.end()) fail(key, "must be one of " + join(choices, ", "));
  return found - choices.begin();
}

bool Fields::flag(std::string_view key) const {
  const auto value = table_[key].value_exact<bool>();
  if (has(key) && !value) fail(key, "must be true or false, without quotes");
  return value.value_or(false);
}

int Fields::number(std::string_view key, int low, int high, std::optional<int> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const auto value = table_[key].value_exact<std::int64_t>();
  if (!value || *value < low || *value > high) {
    fail(key, fmt::format("must be a whole number from {} to {}{}", low, high,
                          table_[key].is_string() ? ", without quotes" : ""));
  }
  return static_cast<int>(*value);
}

double Fields::decimal(std::string_view key, double low, double high,
                       std::optional<double> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const auto value = table_[key].value<double>();
  if (!value || !(*value >= low && *value <= high)) {
    fail(key, fmt::format("must be a number from {} to {}, without quotes", low, high));
  }
  return *value;
}

std::vector<Fields> Fields::tables(std::string_view key,
                                   const std::vector<std::string>& known) const {
  std::vector<Fields> result;
  if (!has(key)) return result;
  if (!node(key)->is_array_of_tables()) fail(key, fmt::format("must be written [[{}]]", key));
  for (const toml::node& item : *node(key)->as_array()) {
    result.emplace_back(*item.as_table(), path_, known);
  }
  return result;
}

std::string toml_string(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace judge::kit
