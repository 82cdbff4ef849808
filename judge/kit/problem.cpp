#include "kit/problem.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::kit {
namespace {

constexpr int newest_format = 1;

/// Typed access to the keys of one table. Every complaint names the file and the line.
class Fields {
 public:
  Fields(const toml::table& table, const fs::path& path, const std::vector<std::string>& known)
      : table_(table), path_(path) {
    for (const auto& [key, node] : table) {
      if (std::find(known.begin(), known.end(), key.str()) == known.end()) {
        fail(key.str(), "is not a known key. The keys here are " + join(known, ", "));
      }
    }
  }

  [[noreturn]] void fail(std::string_view key, std::string_view complaint) const {
    const toml::node* node = table_.get(key);
    const std::string line = node != nullptr ? fmt::format(":{}", node->source().begin.line) : "";
    throw Fault(fmt::format("{}{}: `{}` {}.", path_.string(), line, key, complaint));
  }

  std::string text(std::string_view key) const {
    const auto value = table_[key].value<std::string>();
    if (!value || value->empty()) fail(key, "must be given, as text in double quotes");
    return *value;
  }

  int number(std::string_view key, int low, int high, std::optional<int> fallback = {}) const {
    if (fallback && !table_.contains(key)) return *fallback;
    const auto value = table_[key].value_exact<std::int64_t>();
    if (!value || *value < low || *value > high) {
      fail(key, fmt::format("must be a whole number from {} to {}{}", low, high,
                            table_[key].is_string() ? ", without quotes" : ""));
    }
    return static_cast<int>(*value);
  }

  std::size_t choice(std::string_view key, const std::vector<std::string>& choices) const {
    const auto found = std::find(choices.begin(), choices.end(), text(key));
    if (found == choices.end()) fail(key, "must be one of " + join(choices, ", "));
    return found - choices.begin();
  }

  std::vector<std::string> texts(std::string_view key) const {
    std::vector<std::string> result;
    if (!table_.contains(key)) return result;
    const toml::array* items = table_[key].as_array();
    if (items == nullptr) fail(key, "must be a list of texts");
    for (const toml::node& item : *items) {
      if (!item.is_string()) fail(key, "must be a list of texts");
      result.push_back(item.value_or(std::string()));
    }
    return result;
  }

 private:
  const toml::table& table_;
  const fs::path& path_;
};

toml::table parse_toml(const fs::path& path) {
  try {
    return toml::parse(read_kit_text(path));
  } catch (const toml::parse_error& error) {
    throw Fault(fmt::format("{}:{}: {}. Correct the TOML there.", path.string(),
                            error.source().begin.line, error.description()));
  }
}

Comparison read_comparison(const Fields& fields, Type answer) {
  const std::size_t chosen = fields.choice(
      "comparison", {"exact", "outer-order-free", "outer-and-inner-order-free", "checker"});
  constexpr int depth_needed[] = {0, 1, 2, 0};
  if (answer.depth < depth_needed[chosen]) {
    fields.fail("comparison", "frees an order that an answer of type " + answer.name() + " lacks");
  }
  return static_cast<Comparison>(chosen);
}

}  // namespace

std::string read_kit_text(const fs::path& path, std::size_t max_bytes) {
  try {
    return read_text(path, max_bytes);
  } catch (const InputError& error) {
    throw Fault(error.what());
  }
}

Problem load_problem(const fs::path& kit_root, const std::string& slug) {
  Problem problem{.kit_root = kit_root, .slug = slug};
  const fs::path path = problem.file("problem.toml");
  const toml::table table = parse_toml(path);
  if (table["format"].value_or(0) > newest_format) {
    throw Fault(path.string() + " is in a newer format than this judge reads. Update the judge.");
  }
  const Fields fields(table, path,
                      {"format", "title", "leetcode", "family", "difficulty", "order", "signature",
                       "comparison", "time_limit_ms", "memory_limit_mb", "hints"});
  fields.number("format", 1, newest_format);
  problem.title = fields.text("title");
  problem.family = fields.text("family");
  fields.choice("difficulty", {"Easy", "Medium", "Hard"});
  problem.difficulty = fields.text("difficulty");
  problem.leetcode = fields.number("leetcode", 1, 1'000'000, 0);
  problem.order = fields.number("order", 1, 1'000'000);
  try {
    problem.signature = parse_signature(fields.text("signature"));
  } catch (const InputError& error) {
    const std::string_view reason = error.what();
    fields.fail("signature", fmt::format("is wrong. {}", reason.substr(0, reason.size() - 1)));
  }
  problem.comparison = read_comparison(fields, problem.signature.answer_type());
  problem.time_limit = std::chrono::milliseconds(fields.number("time_limit_ms", 10, 60'000, 2000));
  problem.memory_limit_mb = fields.number("memory_limit_mb", 16, 4096, 256);
  problem.hints = fields.texts("hints");
  return problem;
}

}  // namespace judge::kit
