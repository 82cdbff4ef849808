#include "sandbox/own_program.hpp"

#include <link.h>
#include <sys/auxv.h>

#include "base/text.hpp"

namespace judge::sandbox {

OwnProgram own_program() {
  OwnProgram own{.program = "/proc/self/exe"};
  const auto note = [](dl_phdr_info* object, std::size_t /*size*/, void* found) {
    auto& files = *static_cast<OwnProgram*>(found);
    // The program itself has no name here, and the kernel's own library has no file.
    if (!contains(object->dlpi_name, "/")) return 0;
    if (object->dlpi_addr == getauxval(AT_BASE)) {
      files.loader = object->dlpi_name;
    } else {
      files.libraries.emplace_back(object->dlpi_name);
    }
    return 0;
  };
  dl_iterate_phdr(note, &own);
  return own;
}

}  // namespace judge::sandbox
