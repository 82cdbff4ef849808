#include <fmt/format.h>

#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

/// The edit with a number for each name, so that `r / 3` and `c / 3` have one shape.
std::string shape_of(const Tree& tree, const Change& change) {
  std::map<std::string, std::size_t> numbers;
  std::string shape;
  std::string name;
  for (const char letter : tree.on_one_line(change.span) + "\n" + change.code + "\n") {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isalpha(byte) != 0 || letter == '_' || (!name.empty() && std::isdigit(byte) != 0)) {
      name += letter;
      continue;
    }
    if (!name.empty())
      shape += fmt::format("${}", numbers.emplace(name, numbers.size()).first->second);
    name.clear();
    shape += letter;
  }
  return shape;
}

}  // namespace

void add_twins(const Tree& tree, std::vector<Repair>& repairs) {
  constexpr std::size_t most_twins = 100;
  std::map<std::string, std::vector<const Repair*>> by_shape;
  std::vector<Repair> twins;
  for (const Repair& repair : repairs) {
    const Change& change = repair.changes.front();
    if (repair.cost > cost::common || repair.changes.size() > 1 ||
        change.form != Change::Form::value || change.place.back()->children.empty()) {
      continue;
    }
    std::vector<const Repair*>& alike = by_shape[shape_of(tree, change)];
    for (const Repair* earlier : alike) {
      if (twins.size() == most_twins || std::abs(repair.line - earlier->line) > 1 ||
          !are_apart(*earlier, repair))
        continue;
      Repair& both = twins.emplace_back(*earlier);
      both.changes.push_back(change);
      both.cost = cost::plausible + 1;
    }
    alike.push_back(&repair);
  }
  repairs.insert(repairs.end(), twins.begin(), twins.end());
}

}  // namespace judge::tutor
