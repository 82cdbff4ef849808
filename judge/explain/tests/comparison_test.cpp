#include <gtest/gtest.h>

#include <algorithm>

#include "explain/row_difference.hpp"
#include "sdk/random.hpp"
#include "sdk/require.hpp"

namespace judge::explain {
namespace {

using kit::Comparison;
using Lists = std::vector<std::vector<int>>;

Lists random_rows(sdk::Random& random) {
  Lists rows(random.between(0, 3));
  for (auto& row : rows) row = random.values(random.between(0, 2), 1, 2);
  return rows;
}

Lists sorted_as_allowed(Lists rows, Comparison comparison) {
  if (comparison == Comparison::outer_and_inner_order_free) {
    for (auto& row : rows) std::ranges::sort(row);
  }
  if (comparison != Comparison::exact) std::ranges::sort(rows);
  return rows;
}

TEST(Comparison, AgreesWithSortingAndSoDoesItsExplanation) {
  sdk::Random random(1);
  for (const Comparison comparison :
       {Comparison::exact, Comparison::outer_order_free, Comparison::outer_and_inner_order_free}) {
    for (int round = 0; round < 10'000; ++round) {
      const Lists left = random_rows(random);
      const Lists right = random_rows(random);
      const std::string expected = sdk::text(left);
      const std::string output = sdk::text(right);
      const bool equal =
          sorted_as_allowed(left, comparison) == sorted_as_allowed(right, comparison);
      ASSERT_EQ(kit::digest_of(expected, comparison) == kit::digest_of(output, comparison), equal)
          << expected << " and " << output;
      if (comparison == Comparison::exact) continue;
      const RowDifference rows = compare_rows(expected, output, comparison);
      const std::size_t surplus = rows.extra.size() + rows.duplicated.size();
      ASSERT_EQ(rows.missing.size() + surplus == 0, equal);
      ASSERT_EQ(left.size() - rows.missing.size(), right.size() - surplus);
    }
  }
}

TEST(Comparison, StoredDigestsNeverChange) {
  EXPECT_EQ(kit::digest_of("[[1,2],[3]]", Comparison::exact), "833921c03b1114406de4a358fc0111bf");
  EXPECT_EQ(kit::digest_of("[[1,2],[3]]", Comparison::outer_order_free),
            "2a385445abe0b887c2b3c527f7c2d2e1");
  EXPECT_EQ(kit::digest_of("[[1,2],[3]]", Comparison::outer_and_inner_order_free),
            "3a9cf6d4b7737652891fa83dd6c594b7");
}

}  // namespace
}  // namespace judge::explain
