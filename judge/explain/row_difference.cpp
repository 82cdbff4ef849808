#include "explain/row_difference.hpp"

#include <algorithm>
#include <string>

#include "kit/list_text.hpp"

namespace judge::explain {
namespace {

struct Row {
  std::size_t hash;
  std::string_view text;
};

std::vector<Row> sorted_rows(std::string_view answer, kit::Comparison comparison) {
  const bool inner_free = comparison == kit::Comparison::outer_and_inner_order_free;
  const std::hash<std::string_view> hash;
  std::vector<Row> rows;
  kit::for_each_item(answer, [&](std::string_view row) {
    rows.push_back(
        {inner_free ? hash(kit::digest_of(row, kit::Comparison::outer_order_free)) : hash(row),
         row});
  });
  std::ranges::stable_sort(rows, {}, &Row::hash);
  return rows;
}

}  // namespace

RowDifference compare_rows(std::string_view expected, std::string_view output,
                           kit::Comparison comparison) {
  const std::vector<Row> wanted = sorted_rows(expected, comparison);
  RowDifference difference;
  auto next = wanted.begin();
  for (const Row& row : sorted_rows(output, comparison)) {
    while (next != wanted.end() && next->hash < row.hash)
      difference.missing.push_back(next++->text);
    if (next != wanted.end() && next->hash == row.hash) {
      ++next;
    } else if (next != wanted.begin() && (next - 1)->hash == row.hash) {
      difference.duplicated.push_back(row.text);
    } else {
      difference.extra.push_back(row.text);
    }
  }
  while (next != wanted.end()) difference.missing.push_back(next++->text);
  for (auto* rows : {&difference.missing, &difference.extra, &difference.duplicated}) {
    std::ranges::sort(*rows, {}, [](std::string_view row) { return row.data(); });
  }
  return difference;
}

}  // namespace judge::explain
