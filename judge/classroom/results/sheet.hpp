#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/intake/students.hpp"
#include "classroom/marking/mark.hpp"

namespace judge::classroom {

/// Part `index` of `count`, from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

struct CaseLabel {
  std::string name;
  std::string group;
  std::string input;  ///< Shortened.
};

/// One problem, as it was graded.
struct Column {
  std::string slug;
  std::string title;
  double points = 0;
  std::string version;  ///< Changes with the cases and the limits.
  std::string scheme;   ///< Changes with the points, the scoring and the rules of method.
  std::vector<CaseLabel> cases;
  std::string template_shape;
};

/// The class list, kept so that a later run need not name it again.
struct SavedRoster {
  std::string text;
  bool is_gradebook = false;
  std::string column;  ///< Canvas's, if the instructor named it.
};

/// What was graded, and how.
struct Heading {
  std::string title;
  bool is_assignment = false;
  std::vector<Column> problems;
  LatePolicy late;
  std::string compiler;
  std::string judge;          ///< The fingerprint of the program.
  std::string class_version;  ///< Changes with the students and the names of their files.
  Shard shard;
  SavedRoster roster;

  /// The slug of a lone problem, else the title.
  const std::string& name() const { return is_assignment ? title : problems.front().slug; }
  double points() const;
};

/// What a student gets, after lateness and overrides.
struct Total {
  std::optional<double> score;  ///< Nothing while the judge has failed on a problem.
  std::vector<double> by_problem;
  int days_late = 0;
  std::string overrides;  ///< Those that bear on the score, in words.
  std::string feedback;
};

struct Row {
  std::size_t position = 0;  ///< In the whole class, whatever the shard.
  Identity who;
  std::vector<std::string> hand_ins;  ///< Their keys, the newest first.
  std::vector<Part> parts;            ///< One for each of the heading's problems.
  Total total;

  /// The part that the row's verdict comes from: an error, else the first failure.
  const Part& telling_part() const;
  const std::string& verdict() const { return telling_part().mark.verdict; }
  bool sent_nothing() const { return hand_ins.empty(); }
};

/// A mark of release 0.1.0, which kept no file to judge again. It stands until one is sent.
struct Inherited {
  std::string slug;
  double points = 0;
  Part part;
};

struct Sheet {
  Heading heading;
  std::vector<HandIn> hand_ins;  ///< All that was ever graded into the folder, the oldest first.
  std::map<std::string, Inherited> inherited;  ///< By the hand-in's key.
  std::vector<Row> rows;

  /// Students by verdict.
  std::map<std::string, std::size_t> verdicts() const;
  std::vector<Identity> identities() const;

  /// Those who sent work and are not on the roster, if there is one.
  std::vector<std::string> unmatched() const;
};

std::string key_of(const HandIn& hand_in);

/// Empty for none.
std::string score_text(const std::optional<double>& score);

/// What went wrong, in a few words.
std::string failure_of(const Part& part);

std::string csv_of(const Sheet& sheet);

}  // namespace judge::classroom
