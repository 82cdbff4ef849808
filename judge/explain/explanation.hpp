#pragma once

#include <string>
#include <variant>
#include <vector>

#include "source/source.hpp"

// What a failure means, as data. text_view.hpp and json_view.hpp lay it out.
namespace judge::explain {

/// One line of prose, which a view may wrap.
struct Sentence {
  std::string text;
};

/// A line of the learner's file.
struct Quote {
  std::string file;
  int line = 0;
  std::string code;  ///< Without its indentation.
  int column = 0;    ///< In `code`, from 1; 0 if none is marked.
};

/// Code that is not the learner's.
struct Listing {
  std::string code;
};

/// Items of an answer that are missing, extra or duplicated.
struct Rows {
  std::string label;
  std::size_t count = 0;
  std::vector<std::string> first;  ///< Canonical texts.

  /// Keeps the first few of `all`.
  static Rows of(std::string label, const std::vector<std::string_view>& all);
};

/// How the time grew over the cases that passed.
struct Timings {
  struct Row {
    std::string input;
    double yours_ms = 0;
    double reference_ms = 0;
  };
  std::vector<Row> rows;
};

using Part = std::variant<Sentence, Quote, Listing, Rows, Timings>;

struct Explanation {
  /// A few fixed words, such as "signed overflow", that reveal nothing of the case.
  std::string kind;
  std::vector<Part> parts;

  Explanation& say(std::string sentence);

  /// Adds nothing if the file has no such line.
  Explanation& quote(const source::Source& source, int line, int column = 0);

  /// That of the first quote; 0 if there is none.
  int line() const;

  /// Empty if there is none.
  std::string first_sentence() const;
};

}  // namespace judge::explain
