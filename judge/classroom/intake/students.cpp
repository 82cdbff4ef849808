#include "classroom/intake/students.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"

namespace judge::classroom {
namespace {

using Places = std::vector<std::size_t>;

/// The evidence that a sender is some person, the strongest first.
enum class Clue : std::uint8_t { id, team, name, reordered_name, alias };

/// One sender's hand-ins.
struct Bundle {
  Sender sender;
  std::size_t download = 0;  ///< The first to have any.
  Places hand_ins;
};

struct Person {
  Student student;
  System system = System::none;  ///< Of the id.
  std::vector<const Bundle*> bundles;
};

class Matcher {
 public:
  explicit Matcher(const Roster& roster) : roster_(roster) {
    for (const Enrolled& enrolled : roster.people) {
      const std::size_t place = people_.size();
      people_.push_back({{{enrolled.name, enrolled.id, {}, enrolled.row}}, roster.system});
      note(Clue::id, enrolled.id, place);
      note_name(enrolled.name, place, true);
      for (const std::string& team : enrolled.teams) note(Clue::team, team, place);
      for (const std::string& alias : enrolled.aliases) {
        note(Clue::alias, alias, place);
        note(Clue::alias, alias.substr(0, alias.find('@')), place);
        if (roster.is_list && contains(alias, " ")) note_name(alias, place, true);
      }
    }
  }

  /// The senders of one download: two of them are never one person, unless an id says so.
  void match(std::vector<const Bundle*> bundles) {
    for (const Clue clue : {Clue::id, Clue::team, Clue::name, Clue::reordered_name, Clue::alias}) {
      std::erase_if(bundles, [&](const Bundle* bundle) {
        const Places places = fitting(*bundle, clue);
        for (const std::size_t place : places) give(*bundle, place);
        return !places.empty();
      });
    }
    for (const Bundle* bundle : bundles) {
      people_.push_back({{{bundle->sender.name}}});
      give(*bundle, people_.size() - 1);
    }
  }

  void attribute(const Bundle& bundle, const std::string& owner) {
    std::vector<Identity> everyone;
    everyone.reserve(people_.size());
    for (const Person& person : people_) everyone.push_back(person.student.who);
    const Places places = places_of(owner, everyone);
    if (places.size() != 1) {
      throw InputError(
          fmt::format("In overrides.toml, the work of {} belongs to \"{}\", which fits {}. Give "
                      "the student's id.",
                      bundle.sender.name, owner, count_of(places.size(), "student")));
    }
    give(bundle, places[0]);
  }

  std::vector<Student> students() {
    std::vector<Student> result;
    result.reserve(people_.size());
    for (Person& person : people_) result.push_back(std::move(person.student));
    return result;
  }

 private:
  void note(Clue clue, const std::string& text, std::size_t place) {
    std::string key = folded(text);
    if (key.empty()) return;
    std::vector<std::string>& aliases = people_[place].student.who.aliases;
    if (clue != Clue::team && std::ranges::count(aliases, key) == 0) aliases.push_back(key);
    index_[{clue, std::move(key)}].insert(place);
  }

  void note_name(const std::string& name, std::size_t place, bool in_any_order) {
    note(Clue::name, name, place);
    if (!in_any_order) return;
    for (const std::string& order : name_orders(name)) note(Clue::reordered_name, order, place);
  }

  void give(const Bundle& bundle, std::size_t place) {
    Person& person = people_[place];
    Identity& who = person.student.who;
    const Sender& sender = bundle.sender;
    // A list may be mere ids, and the files say more.
    if (roster_.is_list && person.bundles.empty()) who.name = sender.name;
    if (who.id.empty() && !sender.id.empty()) {
      who.id = sender.id;
      person.system = sender.system;
      note(Clue::id, sender.id, place);
    }
    note_name(sender.name, place, sender.system != System::none);
    person.bundles.push_back(&bundle);
    Places& hand_ins = person.student.hand_ins;
    hand_ins.insert(hand_ins.end(), bundle.hand_ins.begin(), bundle.hand_ins.end());
  }

  Places noted(Clue clue, const std::string& key) const {
    const auto found = index_.find({clue, key});
    return found == index_.end() ? Places() : Places(found->second.begin(), found->second.end());
  }

  bool id_is_proof(const Sender& sender, const Person& person) const {
    const Identity& who = person.student.who;
    const auto is_alias = [&](const std::string& key) {
      return std::ranges::count(who.aliases, key) > 0;
    };
    if (std::ranges::any_of(name_orders(sender.name), is_alias)) return true;
    // In a team's download Moodle's number is the group's, and some student has it too.
    if (sender.system == System::moodle) {
      return (roster_.is_list && who.name == who.id) || is_alias(folded(sender.name + sender.id));
    }
    return sender.system == System::canvas && person.system != System::moodle;
  }

  static bool is_someone_else(const Bundle& bundle, const Person& person) {
    const auto has_other_id = [&](System system, const std::string& id) {
      const Sender& sender = bundle.sender;
      return system != System::none && system == sender.system && !id.empty() && id != sender.id;
    };
    return has_other_id(person.system, person.student.who.id) ||
           std::ranges::any_of(person.bundles, [&](const Bundle* other) {
             return other->download == bundle.download ||
                    has_other_id(other->sender.system, other->sender.id);
           });
  }

  Places named(const Bundle& bundle, Clue clue) const {
    const Sender& sender = bundle.sender;
    Places places = noted(clue, folded(sender.name));
    if (places.empty() && clue == Clue::reordered_name) {
      // "First Last" for Canvas's lastfirst.
      for (const std::string& order : name_orders(sender.name)) {
        for (const std::size_t place : noted(Clue::name, order)) {
          if (people_[place].system == System::canvas) places.push_back(place);
        }
      }
    }
    std::erase_if(places,
                  [&](std::size_t place) { return is_someone_else(bundle, people_[place]); });
    // Namesakes whom nothing tells apart can be taken in turn.
    const bool are_alike = std::ranges::all_of(places, [&](std::size_t place) {
      const Person& person = people_[place];
      const Identity& who = person.student.who;
      return who.id.empty() && person.bundles.empty() &&
             who.aliases == people_[places[0]].student.who.aliases;
    });
    if (places.size() > 1) places.resize(are_alike ? 1 : 0);
    return places;
  }

  Places fitting(const Bundle& bundle, Clue clue) const {
    const Sender& sender = bundle.sender;
    if (clue == Clue::team) {
      return sender.system == System::moodle ? noted(clue, folded(sender.name)) : Places();
    }
    if (clue != Clue::id) return named(bundle, clue);
    // A file may be named after its student's id.
    const bool is_plain = sender.system == System::none && sender.id.empty();
    Places places = noted(clue, folded(is_plain ? sender.name : sender.id));
    std::erase_if(places, [&](std::size_t place) {
      const Person& person = people_[place];
      return is_plain ? person.system == System::moodle : !id_is_proof(sender, person);
    });
    return places.size() == 1 ? places : Places();
  }

  const Roster& roster_;
  std::vector<Person> people_;
  std::map<std::pair<Clue, std::string>, std::set<std::size_t>> index_;
};

void put_newest_first(Places& places, const std::vector<HandIn>& hand_ins) {
  std::ranges::sort(places, std::greater());
  // Canvas's numbers tell the order of uploading, whatever the order of grading.
  const auto upload = [&](std::size_t place) { return hand_ins[place].upload_number(); };
  if (std::ranges::all_of(places, upload)) std::ranges::stable_sort(places, std::greater(), upload);
}

void tell_namesakes_apart(std::vector<Student>& students) {
  std::map<std::string, int> bearers;
  for (const Student& student : students) ++bearers[student.who.name];
  std::set<std::string> taken;
  for (Student& student : students) {
    Identity& who = student.who;
    if (bearers[who.name] > 1 && !who.id.empty()) who.name += " (" + who.id + ")";
    const std::string shared = who.name;
    for (int copy = 2; !taken.insert(who.name).second; ++copy)
      who.name = fmt::format("{} #{}", shared, copy);
  }
}

void name_feedback_files(std::vector<Student>& students) {
  std::set<std::string> taken;
  for (Student& student : students) {
    std::string stem = shorten(student.who.name, 120);
    std::ranges::replace_if(
        stem, [](char letter) { return contains(R"(/\:*?"<>|)", {&letter, 1}); }, '_');
    if (stem.empty() || contains(".-=+@ ", stem.substr(0, 1))) stem.insert(0, "_");
    std::string& file = student.who.feedback_file;
    for (int copy = 1;; ++copy) {
      file = copy == 1 ? stem + ".txt" : fmt::format("{}-{}.txt", stem, copy);
      if (taken.insert(folded(file)).second) break;
    }
  }
}

}  // namespace

std::vector<Student> find_students(const std::vector<HandIn>& hand_ins, const Roster& roster,
                                   const Attributions& attributions) {
  std::map<Sender, Bundle> bundles;
  for (std::size_t place = 0; place < hand_ins.size(); ++place) {
    const HandIn& hand_in = hand_ins[place];
    Bundle& bundle =
        bundles.try_emplace(hand_in.sender, Bundle{hand_in.sender, hand_in.download}).first->second;
    bundle.download = std::min(bundle.download, hand_in.download);
    bundle.hand_ins.push_back(place);
  }
  // Those with ids go first, so that the others can join them.
  std::map<std::pair<bool, std::size_t>, std::vector<const Bundle*>> rounds;
  for (const auto& [sender, bundle] : bundles) {
    if (!attributions.contains(sender))
      rounds[{sender.id.empty(), bundle.download}].push_back(&bundle);
  }
  Matcher matcher(roster);
  for (const auto& [order, round] : rounds) matcher.match(round);
  for (const auto& [sender, owner] : attributions) {
    if (!owner.empty()) matcher.attribute(bundles.at(sender), owner);
  }
  std::vector<Student> students = matcher.students();
  for (Student& student : students) put_newest_first(student.hand_ins, hand_ins);
  tell_namesakes_apart(students);
  std::ranges::stable_sort(students, {}, [](const Student& student) { return student.who.name; });
  name_feedback_files(students);
  return students;
}

std::vector<std::size_t> places_of(const std::string& name, const std::vector<Identity>& people) {
  const std::vector<std::string> orders = name_orders(name);
  std::map<int, Places> by_fit;
  for (std::size_t place = 0; place < people.size(); ++place) {
    const Identity& who = people[place];
    const auto alias = std::ranges::find_first_of(orders, who.aliases);
    if (who.name == name || who.id == name) {
      by_fit[0].push_back(place);
    } else if (alias != orders.end()) {
      by_fit[alias == orders.begin() ? 1 : 2].push_back(place);
    }
  }
  return by_fit.empty() ? Places() : by_fit.begin()->second;
}

}  // namespace judge::classroom
