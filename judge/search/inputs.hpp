#pragma once

#include <span>
#include <unordered_set>

#include "judging/examiner.hpp"
#include "sdk/random.hpp"

namespace judge::search {

/// The one source of new inputs. Each that it gives is valid, and is given only once. For one seed
/// and the same calls, it gives the same ones.
class InputSource {
 public:
  InputSource(judging::Examiner& examiner, std::uint32_t seed)
      : examiner_(examiner), random_(seed) {}

  /// Whether `input` is valid and new. From now on it is not new.
  bool admit(const std::string& input);
  void exclude(const std::string& input);

  /// From the spec's random_input. Nothing if this size seems to have no more.
  std::optional<std::string> draw(int size);

  /// One of `parents` with a few small changes. Nothing if none could be found.
  std::optional<std::string> vary(std::span<const std::string> parents);

  sdk::Random& random() { return random_; }

 private:
  std::optional<std::string> first_admitted(const std::function<std::string()>& propose);

  judging::Examiner& examiner_;
  sdk::Random random_;
  std::unordered_set<std::string> seen_;  ///< Fingerprints.
};

}  // namespace judge::search
