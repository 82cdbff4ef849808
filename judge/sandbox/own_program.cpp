#include "sandbox/own_program.hpp"

#include <dlfcn.h>
#include <sys/auxv.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sandbox/process.hpp"

namespace judge::sandbox {

std::filesystem::path own_loader() {
  Dl_info loader{};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the address as a number
  if (dladdr(reinterpret_cast<void*>(getauxval(AT_BASE)), &loader) == 0)
    throw Fault("Cannot find the dynamic loader. Run the judge directly.");
  return loader.dli_fname;
}

std::set<std::filesystem::path> libraries_of(const std::vector<std::filesystem::path>& programs) {
  std::set<std::filesystem::path> libraries;
  for (const std::filesystem::path& program : programs) {
    const Observation seen = run({.arguments = {own_loader(), "--list", program}}, {});
    if (!seen.succeeded()) throw Fault(seen.output + "Build or install the judge again.");
    for (const std::string_view line : split(seen.output, '\n')) {
      if (const auto path = between(line, " => ", " (0x"); !path.empty()) libraries.emplace(path);
    }
  }
  return libraries;
}

}  // namespace judge::sandbox
