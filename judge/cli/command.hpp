#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/program.hpp"

namespace judge::cli {

/// A positional argument such as "FILE", or an option such as "--input".
struct Option {
  enum class Kind : std::uint8_t { flag, optional, required, many };

  std::string name;
  Kind kind;
  std::string help;
  std::string value_name = "TEXT";
};

/// What the user gave, by the names of the options.
class Arguments {
 public:
  std::map<std::string, std::vector<std::string>> values;

  bool has(const std::string& name) const { return values.contains(name); }
  std::optional<std::string> get(const std::string& name) const;
  std::vector<std::string> all(const std::string& name) const;

  /// Throws InputError unless it is absent or a whole number in the range.
  long long number(const std::string& name, long long low, long long high,
                   long long fallback) const;
};

class Context;

struct Command {
  std::string name;  ///< One word, or two such as "case add".
  std::string summary;
  std::vector<Option> options;
  std::string examples;                                ///< One a line.
  std::function<int(Context&, const Arguments&)> run;  ///< Returns the exit status.
};

enum class Audience : bool { learners, instructors };

struct CommandGroup {
  std::string heading;
  std::vector<Command> commands;
  Audience audience = Audience::learners;
};

// Options that many commands share.
Option problem_option();
Option file_option();
Option input_option();

}  // namespace judge::cli
