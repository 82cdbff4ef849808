#pragma once

#include <cstddef>
#include <functional>

namespace judge {

/// The cores that this process may use.
std::size_t core_count();

/// Calls `work` for each index below `count`, on up to `jobs` threads. After an exception no new
/// work starts, and the first exception is rethrown once the running calls have returned.
void parallel_for(std::size_t count, std::size_t jobs,
                  const std::function<void(std::size_t)>& work);

}  // namespace judge
