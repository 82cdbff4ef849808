#pragma once

#include <span>
#include <unordered_set>

#include "judging/examiner.hpp"
#include "sdk/random.hpp"
#include "search/vocabulary.hpp"

namespace judge::search {

struct ValidInput {
  std::string text;
  std::optional<long long> plain_steps;  ///< If the spec says.
};

/// The one source of new inputs. Each that it gives is valid, and is given only once. For one seed
/// and the same calls, it gives the same ones.
class InputSource {
 public:
  InputSource(judging::Examiner& examiner, std::uint64_t seed)
      : examiner_(examiner), random_(seed) {}

  /// Whether `input` is valid and new. From now on it is not new.
  bool admit(const std::string& input);
  void exclude(const std::string& input);

  /// From the spec's random_input. Nothing if this size seems to have no more.
  std::optional<std::string> draw(int size);

  // These work in batches. Each gives those of about `count` proposals that are valid and new.

  /// The sample and hidden cases.
  std::vector<ValidInput> stored();
  /// From the lightest on; see smallest.hpp.
  std::vector<ValidInput> smallest(std::size_t count);
  /// From the spec's random_input.
  std::vector<ValidInput> draw(int size, std::size_t count);
  /// Some of `parents`, each with a few changes.
  std::vector<ValidInput> vary(std::span<const std::string_view> parents, std::size_t count);

  /// What is added to it turns up in later variations.
  Vocabulary& vocabulary();

  sdk::Random& random() { return random_; }

 private:
  bool is_new(const std::string& input);
  std::string typed_text(sdk::Value arguments) const;
  std::vector<std::string> stored_inputs();
  std::vector<ValidInput> admit_all(std::vector<std::string> proposals);

  judging::Examiner& examiner_;
  sdk::Random random_;
  std::unordered_set<std::size_t> seen_;  ///< Hashes.
  std::optional<Vocabulary> vocabulary_;
};

}  // namespace judge::search
