// libFuzzer's entry. FUZZ_TARGET names one of the targets in properties.hpp.

#include <algorithm>
#include <cstdint>

#include "fuzz/properties.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

const judge::fuzz::Target& chosen_target() {
  static const judge::fuzz::Target* const chosen = [] {
    for (const judge::fuzz::Target& target : judge::fuzz::targets) {
      if (judge::environment("FUZZ_TARGET") == target.name) return &target;
    }
    throw judge::InputError("Set FUZZ_TARGET to notation, signature, cases, reply or source.");
  }();
  return *chosen;
}

}  // namespace

/// Starts again from the valid example now and then, so that no corpus needs to be kept.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  const std::string_view example = chosen_target().example;
  if (seed % 64 == 0 && example.size() <= room) size = std::ranges::copy(example, data).out - data;
  return LLVMFuzzerMutate(data, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target().check({reinterpret_cast<const char*>(data), size});
  return 0;
}
