#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::classroom {

/// Without case, accents, blanks and punctuation: "N_Queens" and "n-queens" come out equal.
std::string folded(std::string_view name);

/// The folded name, starting from each of its words in turn: "First Last" gives "firstlast" and
/// "lastfirst".
std::vector<std::string> name_orders(std::string_view name);

/// `printable`, on one line.
std::string one_line(std::string_view text);

bool is_number(std::string_view text);

}  // namespace judge::classroom
