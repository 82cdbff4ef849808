#pragma once

#include <filesystem>
#include <set>
#include <vector>

// Copied together with these, a program runs on any Linux with the same kind of processor:
// `loader --library-path FOLDER program`.
namespace judge::sandbox {

/// The dynamic loader that started this process.
std::filesystem::path own_loader();

/// The shared libraries that these trusted programs load. Throws Fault if one is missing.
std::set<std::filesystem::path> libraries_of(const std::vector<std::filesystem::path>& programs);

}  // namespace judge::sandbox
