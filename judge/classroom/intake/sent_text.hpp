#pragma once

#include <string>
#include <vector>

#include "classroom/intake/sent_file.hpp"

namespace judge::classroom {

struct SentText {
  SentFile file;
  std::string text;
};

struct SentTexts {
  std::vector<SentText> texts;
  std::vector<std::string> rejections;  ///< Such as "a.pdf is not a C++ file".
};

/// Reads a student's files, and those inside their zips.
SentTexts read_sent_texts(const std::vector<SentFile>& files);

std::string shown_name(const SentFile& file);

/// A solution in several files, as one compilation.
struct Joined {
  std::string text;
  std::vector<const SentText*> parts;
};

/// Puts each of the student's headers in the place of its first #include, and adds the source file
/// that has the header's name.
Joined join_with_headers(const SentText& main, const std::vector<SentText>& sent);

}  // namespace judge::classroom
