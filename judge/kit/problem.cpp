#include "kit/problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/toml_fields.hpp"

namespace judge::kit {
namespace {

Comparison read_comparison(const Fields& fields, Type answer) {
  const std::size_t chosen = fields.choice("comparison", comparison_names());
  constexpr int depth_needed[] = {0, 1, 2, 0};
  if (answer.depth < depth_needed[chosen]) {
    fields.fail("comparison", "frees an order that an answer of type " + answer.name() + " lacks");
  }
  return static_cast<Comparison>(chosen);
}

}  // namespace

std::vector<std::string> comparison_names() {
  return {"exact", "outer-order-free", "outer-and-inner-order-free", "checker"};
}

std::string read_kit_text(const fs::path& path, std::size_t max_bytes) {
  try {
    return read_text(path, max_bytes);
  } catch (const InputError& error) {
    throw Fault(error.what());
  }
}

std::string Problem::public_checker() const {
  return fs::exists(file("checker.hpp")) ? read_kit_text(file("checker.hpp")) : "";
}

void Problem::require_whole(std::string_view what) const {
  if (handout.empty()) return;
  throw InputError(
      fmt::format("{0} is from the handout of {1}, which has no {2}. `judge run {0}` judges your "
                  "file on the cases that it has.",
                  slug, handout, what));
}

Problem load_problem(const fs::path& kit_root, const std::string& slug) {
  Problem problem{.kit_root = kit_root, .slug = slug};
  const fs::path path = problem.file("problem.toml");
  const toml::table table = read_toml(path, 1);
  const Fields fields(table, path,
                      {"format", "title", "leetcode", "family", "difficulty", "order", "signature",
                       "comparison", "time_limit_ms", "memory_limit_mb", "hints", "must_recurse",
                       "banned", "rule_penalty_percent"});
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
  problem.rules = read_rules(fields);
  const KitSettings settings = load_settings(kit_root);
  if (std::ranges::count(settings.with_public_seed, slug) == 0) problem.seed = settings.seed;
  problem.handout = settings.handout;
  return problem;
}

}  // namespace judge::kit
