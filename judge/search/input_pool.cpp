#include "search/input_pool.hpp"

#include <algorithm>
#include "search/inputs.hpp"

namespace judge::search {
namespace {

class PoolBuilder {
 public:
  PoolBuilder(judging::Examiner& examiner, const std::vector<kit::Case>& stored, std::uint32_t seed)
      : examiner_(examiner), inputs_(examiner, seed) {
    for (const kit::Case& entry : stored) {
      inputs_.exclude(entry.input);
      if (cost_ms(entry) <= quick_ms) parents_.push_back(entry.input);
    }
  }

  std::vector<kit::Case> build(std::size_t count) {
    constexpr int largest_size = 16;
    for (int size = 1; size <= largest_size; ++size) {
      const std::size_t share = (count / 2 - pool_.size()) / (largest_size - size + 1);
      const bool too_costly =
          !fill(std::max<std::size_t>(share, 1), [&] { return inputs_.draw(size); });
      if (too_costly || pool_.size() >= count / 2) break;
    }
    const std::size_t stored_parents = parents_.size();
    for (const kit::Case& entry : pool_) parents_.push_back(entry.input);
    if (!parents_.empty()) fill(count - pool_.size(), [&] { return variant(stored_parents); });
    inputs_.random().shuffle(pool_);
    return std::move(pool_);
  }

 private:
  static constexpr double quick_ms = 0.5;

  /// The reference's time, and about what it takes to pass the input and the answer around.
  double cost_ms(const kit::Case& entry) {
    return examiner_.reference_ms(entry.input) +
           (static_cast<double>(entry.input.size() + entry.answer.value().bytes) / 20'000);
  }

  std::optional<std::string> variant(std::size_t stored_parents) {
    const bool of_stored = stored_parents > 0 && inputs_.random().one_in(2);
    auto input =
        inputs_.vary(std::span(parents_).first(of_stored ? stored_parents : parents_.size()));
    return input || !of_stored ? input : inputs_.vary(parents_);
  }

  /// Adds up to `wanted` inputs. Returns false if it gave up because they cost too much.
  template <class Draw>
  bool fill(std::size_t wanted, Draw draw) {
    const std::size_t goal = pool_.size() + wanted;
    double budget_ms = 20 + (static_cast<double>(wanted) * quick_ms);
    while (pool_.size() < goal) {
      std::optional<std::string> input = draw();
      if (!input) break;
      kit::Case entry = examiner_.make_case("found", std::move(*input), kit::Group::hidden);
      const double cost = cost_ms(entry);
      budget_ms -= cost;
      if (budget_ms < 0) return false;
      if (cost <= quick_ms) pool_.push_back(std::move(entry));
    }
    return true;
  }

  judging::Examiner& examiner_;
  InputSource inputs_;
  std::vector<std::string> parents_;
  std::vector<kit::Case> pool_;
};

}  // namespace

std::vector<kit::Case> input_pool(judging::Examiner& examiner, const std::vector<kit::Case>& stored,
                                  std::size_t count, std::uint32_t seed) {
  return PoolBuilder(examiner, stored, seed).build(count);
}

}  // namespace judge::search
