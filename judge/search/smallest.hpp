#pragma once

#include "search/vocabulary.hpp"

namespace judge::search {

/// The first `count` inputs in order of weight, valid or not. The number nearest to zero and the
/// most used letter weigh 1, the next ones 2, and so on; a list weighs as much as its items.
std::vector<std::string> smallest_inputs(const Vocabulary& vocabulary, std::size_t count);

}  // namespace judge::search
