#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/grade.hpp"
#include "classroom/results/register.hpp"
#include "classroom/results/stored.hpp"

namespace judge::classroom {
namespace {

constexpr long long most_shards = 100'000;

struct Piece {
  fs::path folder;
  Sheet sheet;
};

bool is_shard_folder(const fs::path& folder) {
  std::error_code absent;
  return fs::is_directory(folder, absent) &&
         fs::canonical(folder).filename().native().starts_with("shard-");
}

std::vector<Piece> finished_parts(const std::vector<fs::path>& folders) {
  std::vector<Piece> parts;
  for (const fs::path& named : folders) {
    std::vector<fs::path> found = list_folder(named);
    std::erase_if(found, [](const fs::path& folder) { return !is_shard_folder(folder); });
    if (found.empty()) found = {named};
    const std::size_t before = parts.size();
    for (const fs::path& folder : found) {
      if (auto sheet = read_sheet(folder)) parts.push_back({folder, std::move(*sheet)});
    }
    if (parts.size() > before) continue;
    throw InputError(
        fmt::format("{} holds no finished shard. Name the --out folder of `judge grade --shard`.",
                    named.string()));
  }
  return parts;
}

/// Empty if the two belong to one grading.
std::string difference_between(const Heading& one, const Heading& other) {
  const auto differ_in = [&](std::string Column::* field) {
    return !std::ranges::equal(one.problems, other.problems, {}, field, field);
  };
  if (differ_in(&Column::slug)) return "problems";
  if (one.shard.count != other.shard.count) return "numbers of shards";
  if (one.judge.empty() != other.judge.empty()) return "releases of the judge";
  if (one.class_version != other.class_version) return "submissions";
  if (differ_in(&Column::version)) return "cases or limits";
  if (one.compiler != other.compiler) return "compilers";
  return differ_in(&Column::scheme) || one.late != other.late ? "scoring options" : "";
}

void require_one_of_each(const std::vector<Piece>& parts) {
  const Piece& first = parts.front();
  std::vector<const Piece*> by_index(
      std::min<std::size_t>(first.sheet.heading.shard.count, most_shards));
  for (const Piece& part : parts) {
    const Heading& heading = part.sheet.heading;
    if (const auto what = difference_between(first.sheet.heading, heading); !what.empty()) {
      throw InputError(
          fmt::format("{} and {} were graded with different {}. Remove one, or grade it again.",
                      first.folder.string(), part.folder.string(), what));
    }
    if (const Piece* twin = std::exchange(by_index.at(heading.shard.index - 1), &part)) {
      throw InputError(fmt::format("{} and {} are both shard {}. Name only one.",
                                   twin->folder.string(), part.folder.string(),
                                   heading.shard.index));
    }
  }
  std::vector<std::string> missing;
  for (std::size_t index = 0; index < by_index.size(); ++index) {
    if (by_index[index] == nullptr)
      missing.push_back(fmt::format("{}/{}", index + 1, by_index.size()));
  }
  if (missing.empty()) return;
  throw InputError(
      fmt::format("Not finished: shard {}. Run `judge grade` with that --shard; it resumes.",
                  shorten(join(missing, ", "), 200)));
}

/// Shards start from what their --out folder holds, so only those made elsewhere can lack some.
void refuse_to_lose_work(const OutputFolder& folder, const Sheet& merged) {
  std::set<std::string> keys;
  for (const HandIn& hand_in : merged.hand_ins) keys.insert(key_of(hand_in));
  for (const HandIn& hand_in : folder.earlier().hand_ins) {
    if (keys.contains(key_of(hand_in))) continue;
    throw InputError(
        fmt::format("{0} holds work by {1} that the shards lack. Grade them again with --out {0}, "
                    "or merge them "
                    "into another folder.",
                    folder.path().string(), hand_in.sender.name));
  }
}

}  // namespace

Shard parse_shard(std::string_view text) {
  const long long index = leading_integer(text).value_or(0);
  const long long count = leading_integer(between(text, "/", "/")).value_or(0);
  if (index < 1 || index > count || count > most_shards ||
      text != fmt::format("{}/{}", index, count)) {
    throw InputError(fmt::format("--shard takes I/N with I from 1 to N, such as 1/4, not \"{}\".",
                                 shorten(text, 40)));
  }
  return {static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
}

Graded merge_shards(const std::vector<fs::path>& folders, const fs::path& out) {
  std::vector<Piece> parts = finished_parts(folders);
  require_one_of_each(parts);
  std::error_code absent;
  for (const Piece& part : parts) {
    if (!fs::equivalent(part.folder, out, absent)) continue;
    throw InputError(fmt::format(
        "Merging would replace the shard in {}. Name another folder with --out.", out.string()));
  }
  Graded merged{.sheet = {parts.front().sheet.heading}, .folder = out};
  merged.sheet.heading.shard = {};
  OutputFolder output(out, merged.sheet.heading);
  for (Piece& part : parts) {
    take_over(part.sheet, part.folder, output, merged.sheet);
    std::ranges::move(part.sheet.rows, std::back_inserter(merged.sheet.rows));
  }
  std::ranges::sort(merged.sheet.rows, {}, &Row::position);
  refuse_to_lose_work(output, merged.sheet);
  adopt_hand_edits(output, merged.notices);
  publish(merged, output, Export::saved);
  return merged;
}

}  // namespace judge::classroom
