#pragma once

#include "sdk/random.hpp"
#include "search/vocabulary.hpp"

namespace judge::search {

// Each makes one random change to a list of arguments. The result may break a constraint or a type.

/// Changes numbers or letters: a near miss, an extreme, a run, few distinct values, a planted sum.
void vary_values(sdk::Value& arguments, const Vocabulary& vocabulary, sdk::Random& random);

/// Changes the length or the order of a list or a string, or the shape of a grid.
void vary_shape(sdk::Value& arguments, const Vocabulary& vocabulary, sdk::Random& random);

template <class Items>
int index_in(const Items& items, sdk::Random& random) {
  return random.between(0, static_cast<int>(items.size()) - 1);
}

}  // namespace judge::search
