// judge-clang, the one program that loads clang as a library. The judge runs it as
//   judge-clang read CLANG ARGUMENT...           prints the tree of a file
//   judge-clang serve SOCKET CLANG ARGUMENT...   stays, as the resident compiler

#include <cstdio>
#include <string_view>

#include "frontend/listener.hpp"
#include "frontend/session.hpp"

int main(int count, const char** words) {
  const std::span<const char*> arguments(words, count);
  const std::string_view job = count > 3 ? arguments[1] : "";
  if (job == "serve") {
    judge::frontend::become_resident(arguments[2]);
    judge::frontend::serve(arguments.subspan(3));
  }
  if (job == "read") judge::frontend::print_tree(arguments.subspan(2));
  std::fputs("This is a part of the judge. Run `judge`.\n", stderr);
  return 2;
}
