#include <fmt/core.h>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "kit/cases.hpp"
#include "sdk/reader.hpp"

namespace judge::bench {
namespace {

std::string literal(const sdk::Value& value, kit::Type type) {
  if (type.depth > 0) {
    Words items;
    for (const sdk::Value& item : value.items) items.push_back(literal(item, type.item()));
    return type.name() + "{" + join(items, ",") + "}";
  }
  if (type.scalar == kit::Scalar::tree) return "new TreeNode{1}";
  return type.scalar == kit::Scalar::character ? "'" + value.text + "'" : to_text(value);
}

/// It runs one sample and checks nothing, which can only favour the baseline.
std::string plain_program(const kit::Problem& problem, const std::string& source) {
  const auto samples = kit::load_case_file(problem, kit::Group::sample, kit::Author::person);
  const sdk::Value input = sdk::parse(samples.at(0).input);
  std::string declarations;
  Words names;
  for (const kit::Parameter& parameter : problem.signature.parameters) {
    declarations += fmt::format("{} {} = {};\n", parameter.type.name(), parameter.name,
                                literal(input.items[names.size()], parameter.type));
    names.push_back(parameter.name);
  }
  return fmt::format(
      "#include <bits/stdc++.h>\nusing namespace std;\n"
      "struct TreeNode {{ int val; TreeNode *left, *right; TreeNode(int v = 0, TreeNode* l = 0, "
      "TreeNode* r = 0) : val(v), left(l), right(r) {{}} }};\n"
      "{}\nint main() {{\n{}Solution().{}({});\n}}\n",
      source, declarations, problem.signature.method, join(names, ", "));
}

}  // namespace

double Bench::baseline_ms(const kit::Problem& problem, const std::string& source) const {
  const Scratch scratch;
  write_file(scratch.path() / "main.cpp", plain_program(problem, source));
  // A few files need a later standard, whose headers take g++ longer.
  for (const std::string standard : {"c++17", "c++20", "c++23"}) {
    const Stopwatch stopwatch;
    const std::string line = "g++ -O2 -std=" + standard + " main.cpp -o main && ./main";
    if (testing::Child({"sh", "-c", line}, {}, scratch.path()).finish().status == 0) {
      return stopwatch.elapsed_ms();
    }
  }
  throw std::runtime_error("Plain g++ cannot build and run a solution of " + problem.slug);
}

}  // namespace judge::bench
