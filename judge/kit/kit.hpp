#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "kit/problem.hpp"

namespace judge::kit {

/// A page of the guide: reference/<order>-<name>.md.
struct Chapter {
  std::string name;
  fs::path path;
};

/// A folder with problems/, reference/, templates/ and testdata/.
class Kit {
 public:
  /// Throws InputError if `root` has no problems/. The problems of the kits in the folder
  /// `handouts` are added, and take the place of any with the same slug.
  explicit Kit(const fs::path& root, fs::path handouts = {});

  const fs::path& root() const { return root_; }
  std::vector<std::string> slugs() const;

  /// In the order of the course.
  std::vector<Problem> problems() const;

  /// By slug, LeetCode number or unambiguous prefix. Throws InputError with the nearest names.
  Problem find(std::string_view name) const;

  std::vector<Chapter> chapters() const;

 private:
  /// The root of each problem's kit, by its slug.
  std::map<std::string, fs::path> homes() const;

  fs::path root_;
  fs::path handouts_;
};

}  // namespace judge::kit
