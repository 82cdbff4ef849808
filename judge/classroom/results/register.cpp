#include "classroom/results/register.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace judge::classroom {
namespace {

/// The same for the same work, whoever's name is on it.
std::string texts_of(const HandIn& hand_in) {
  std::set<std::string> places;
  for (const SentFile& file : hand_in.files) places.insert(file.location);
  std::string all;
  for (const std::string& place : places) all += place;
  return all;
}

/// To have a file matched to the roster, an instructor renames it. Its old name is no student.
void forget_renamed(std::vector<HandIn>& known, const std::vector<HandIn>& arrivals,
                    const std::string& origin) {
  std::set<Sender> arriving;
  std::set<Sender> seen;
  std::set<std::string> under_new_names;
  for (const HandIn& hand_in : known) seen.insert(hand_in.sender);
  for (const HandIn& arrival : arrivals) {
    arriving.insert(arrival.sender);
    if (!seen.contains(arrival.sender) && arrival.sender.id.empty())
      under_new_names.insert(texts_of(arrival));
  }
  under_new_names.erase("");
  std::set<Sender> renamed;
  for (const HandIn& old : known) {
    if (old.found_in.contains(origin) && old.sender.id.empty() && !arriving.contains(old.sender) &&
        under_new_names.contains(texts_of(old))) {
      renamed.insert(old.sender);
    }
  }
  std::erase_if(known, [&](const HandIn& old) {
    return renamed.contains(old.sender) && old.found_in.size() == old.found_in.count(origin);
  });
}

}  // namespace

std::size_t take_in(std::vector<HandIn> arrivals, const GradeRequest& request,
                    const OutputFolder& folder, Sheet& sheet) {
  const std::string origin = fingerprint({fs::weakly_canonical(request.source).native()});
  std::vector<HandIn>& known = sheet.hand_ins;
  for (HandIn& arrival : arrivals) {
    arrival.contents = fingerprint({});
    for (SentFile& file : arrival.files) {
      if (!file.location.empty()) file.location = folder.keep_file(file.location);
      arrival.contents = fingerprint({arrival.contents, file.name, file.location, file.defect,
                                      std::to_string(file.upload_number)});
    }
  }
  if (fs::is_directory(request.source)) forget_renamed(known, arrivals, origin);
  std::size_t download = 0;
  std::multimap<Sender, std::size_t> places;
  for (std::size_t place = 0; place < known.size(); ++place) {
    download = std::max(download, known[place].download + 1);
    places.emplace(known[place].sender, place);
  }
  std::size_t on_time_before = 0;
  std::set<std::size_t, std::greater<>> moved;
  for (HandIn& arrival : arrivals) {
    std::optional<std::size_t> same;
    bool replaces_another = false;
    for (auto [at, end] = places.equal_range(arrival.sender); at != end; ++at) {
      HandIn& old = known[at->second];
      if (old.contents == arrival.contents) {
        same = at->second;
      } else if (old.found_in.erase(origin) > 0) {
        replaces_another = true;
      }
    }
    arrival.download = download;
    arrival.days_declared_late = request.days_late;
    arrival.found_in = {origin};
    if (!same) {
      known.push_back(std::move(arrival));
      continue;
    }
    // An old download that is graded again must not displace the late work that followed it.
    HandIn& old = known[*same];
    old.found_in.insert(origin);
    if (old.sender.system == System::canvas) old.days_late = arrival.days_late;
    if (old.lateness() == 0) ++on_time_before;
    if (replaces_another) {
      moved.insert(*same);
      known.push_back(old);
    }
  }
  for (const std::size_t place : moved) known.erase(known.begin() + static_cast<long>(place));
  return on_time_before;
}

void note_lateness(const Roster& roster, const std::vector<Student>& students,
                   std::vector<HandIn>& hand_ins) {
  for (const Student& student : students) {
    const auto person = std::ranges::find(roster.people, student.who.roster_row, &Enrolled::row);
    const auto newest = std::ranges::find(student.hand_ins, System::moodle, [&](std::size_t place) {
      return hand_ins[place].sender.system;
    });
    if (person == roster.people.end() || !person->days_late || newest == student.hand_ins.end())
      continue;
    hand_ins[*newest].days_late = *person->days_late;
  }
}

void take_over(const Sheet& other, const fs::path& other_folder, const OutputFolder& folder,
               Sheet& sheet) {
  std::set<std::string> keys;
  for (const HandIn& hand_in : sheet.hand_ins) keys.insert(key_of(hand_in));
  for (const HandIn& hand_in : other.hand_ins) {
    if (!keys.insert(key_of(hand_in)).second) continue;
    for (const SentFile& file : hand_in.files) {
      if (!file.location.empty() && other_folder != folder.path())
        folder.keep_file(other_folder / file.location);
    }
    sheet.hand_ins.push_back(hand_in);
  }
  sheet.inherited.insert(other.inherited.begin(), other.inherited.end());
}

}  // namespace judge::classroom
