#pragma once

#include <unistd.h>

#include "classroom/tests/class_test.hpp"

namespace judge::testing {

/// Root plays a container without Landlock. An ordinary user can play only one with it.
class Gradescope : public ClassTest {
 protected:
  Gradescope() {
    fs::permissions(home.parent_path(), fs::perms::others_exec, fs::perm_options::add);
    environment["AUTOGRADER_ROOT"] = root;
  }

  Finished in_container(const fs::path& script) const {
    return Child({"bash", script}, environment, root, as_root ? hide_landlock : nullptr).finish();
  }

  /// An image keeps the times of files only to the second.
  void build_image(const std::string& zip) const {
    make_folders(root / "source");
    ASSERT_EQ(Child({"cmake", "-E", "tar", "xf", zip}, {}, root / "source").finish().status, 0);
    fs::copy(root / "source/run_autograder", root);
    const Finished setup = in_container(root / "source/setup.sh");
    ASSERT_EQ(setup.status, 0) << setup.text();
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
      fs::last_write_time(entry, std::chrono::floor<std::chrono::seconds>(entry.last_write_time()));
    }
  }

  Json results_for(const Record& files, int status = 0) {
    fs::remove_all(root / "submission");
    fs::remove_all(root / "results");
    for (const auto& [name, text] : files) save(root / "submission" / name, text);
    const Finished finished = in_container(root / "run_autograder");
    EXPECT_EQ(finished.status, status) << finished.text();
    return Json::parse(text_of(root / "results/results.json"));
  }

  static std::string output_of(const Json& results, int test = 0) {
    return results["tests"][test]["output"];
  }

  const fs::path root = home / "autograder";
  const bool as_root = geteuid() == 0;
};

}  // namespace judge::testing
