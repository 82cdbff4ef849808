#pragma once

#include <string>

#include "base/error.hpp"
#include "base/files.hpp"

namespace judge::authoring {

/// A hidden folder that becomes problems/<slug> in one step: half a problem would break the kit.
class ProblemDraft {
 public:
  ProblemDraft(const fs::path& kit_root, const std::string& slug)
      : target_(kit_root / "problems" / slug),
        holder_(make_unique_folder(kit_root / "problems" / ".draft-")) {
    make_folders(folder());
  }
  ProblemDraft(const ProblemDraft&) = delete;
  ProblemDraft& operator=(const ProblemDraft&) = delete;
  ~ProblemDraft() {
    std::error_code ignored;
    fs::remove_all(holder_, ignored);
  }

  fs::path folder() const { return holder_ / "problem"; }

  void publish() const {
    std::error_code error;
    fs::rename(folder(), target_, error);
    if (error) throw Fault("Cannot create " + target_.string() + ": " + error.message() + ".");
  }

 private:
  fs::path target_;
  fs::path holder_;
};

}  // namespace judge::authoring
