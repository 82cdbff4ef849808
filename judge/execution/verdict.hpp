#pragma once

#include <cstdint>
#include <string_view>

namespace judge::execution {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error
};

inline std::string_view code_of(Verdict verdict) {
  constexpr std::string_view codes[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
  return codes[static_cast<int>(verdict)];
}

inline std::string_view title_of(Verdict verdict) {
  constexpr std::string_view titles[] = {"Accepted",
                                         "Wrong answer",
                                         "Time limit exceeded",
                                         "Memory limit exceeded",
                                         "Output limit exceeded",
                                         "Runtime error",
                                         "Compile error"};
  return titles[static_cast<int>(verdict)];
}

}  // namespace judge::execution
