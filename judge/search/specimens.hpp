#pragma once

#include "search/gauge.hpp"
#include "search/inputs.hpp"

namespace judge::search {

/// A valid input, and what it takes to judge a solution on it.
struct Specimen {
  std::string input;
  std::string answer;
  /// In steps of about 4 ns: those of the reference or of a plain search, whichever takes more,
  /// and as many as it takes to pass the input and the answer around.
  long long cost = 0;
  long long reference_cost = 0;  ///< The same without regard to a plain search.
  bool is_novel = false;         ///< The reference took new branches on it.
};

/// Each tier of cost goes four times as high as the one before.
constexpr long long top_of_first_tier = 500;
std::size_t tier_of(long long cost);

/// Leaves out those that cost more than `most_cost`, or that the gauge's steps do not suffice for.
std::vector<Specimen> measure(std::vector<ValidInput> inputs, Gauge& reference,
                              long long most_cost);

/// So many of these inputs that making them is quick, however long they are.
std::size_t affordable_count(std::size_t count, std::size_t typical_bytes);

}  // namespace judge::search
