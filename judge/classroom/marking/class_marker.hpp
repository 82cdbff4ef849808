#pragma once

#include <atomic>
#include <deque>

#include "classroom/results/output_folder.hpp"

namespace judge::classroom {

/// Marks all of a student's work, and judges no file twice. Safe to use from several threads.
class ClassMarker {
 public:
  ClassMarker(toolchain::Toolchain& toolchain, const Assignment& assignment, OutputFolder& folder);

  /// Fills in what the heading says of the kit and the machine.
  void describe(Heading& heading);

  std::vector<Part> parts_of(const Student& student, const Sheet& sheet);

  std::size_t reused() const { return reused_; }

 private:
  std::vector<Part> choose_and_mark(const Student& student, const Sheet& sheet);
  Part part_of(Marker& marker, const Choice& choice);

  toolchain::Toolchain& toolchain_;
  OutputFolder& folder_;
  Chooser chooser_;
  std::deque<Marker> markers_;
  std::string judge_;
  std::string machine_;
  std::atomic<std::size_t> reused_ = 0;
};

/// What is known of an assignment before any judging.
Heading heading_of(const Assignment& assignment);

}  // namespace judge::classroom
