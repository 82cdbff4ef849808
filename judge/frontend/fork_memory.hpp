#pragma once

namespace judge::frontend {

/// Arranges this process's memory so that it is small while idle, and its forks fault on few pages.
void prepare_memory_for_forks();

}  // namespace judge::frontend
