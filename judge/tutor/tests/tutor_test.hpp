#pragma once

#include "base/text.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {

class TutorTest : public JudgeTest {
 protected:
  TutorTest() { environment["JUDGE_TUTOR"] = ""; }

  /// `name` is "SLUG.WHAT", of a file under files/.
  static std::string sample(const std::string& name) {
    return shipped("judge/tutor/tests/files/" + name + ".cpp");
  }

  Json judged_sample(const std::string& command, const std::string& name,
                     const std::vector<std::string>& more = {}) {
    return judged(command, name.substr(0, name.find('.')), sample(name), more);
  }
};

}  // namespace judge::testing
