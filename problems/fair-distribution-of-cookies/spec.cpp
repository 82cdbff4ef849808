#include "sdk/spec.hpp"
#include "sdk/packing.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& cookies, int k) {
    require_length("cookies", cookies, 2, 8);
    require_between("k", k, 2, std::ssize(cookies));
    require_each_between("cookies", cookies, 1, 100'000);
  }

  // An unpruned search has k^n leaves, so the few cases with the most are in hidden.txt.
  static void generate(Cases& cases, Random& random) {
    for (int bags = 2; bags <= 8; ++bags) {
      for (int k = 2; k <= std::min(bags, bags < 8 ? 6 : 5); ++k) {
        cases.hidden(text(bags, "-small-bags-for-", k), {random.values(bags, 1, 20), k});
        cases.hidden(text(bags, "-large-bags-for-", k), {random.values(bags, 40'000, 100'000), k});
      }
    }
    // One sharing is exact, and very many come close to it.
    for (const auto& [count, k] : {std::pair(7, 3), {8, 2}, {8, 3}, {8, 4}}) {
      cases.hidden("exact-share-found-late", {packed_late(random, count, k, 60'000, 1'000'000), k});
      cases.hidden("exact-share-of-unlike-values", {pieces(random, count, k, 60'000), k});
    }
  }

  static Input random_input(Random& random, int size) {
    const int most = std::min(size + 1, 8);
    const int bags = random.between(std::max(most - 3, 2), most);
    const int k = random.between(2, random.one_in(3) ? bags : std::max(bags / 2, 2));
    const int largest = size > 6 && random.one_in(2) ? 100'000 : 3 * most;
    return {random.values(bags, 1, largest), k};
  }

  static double plain_steps(const std::vector<int>& cookies, int k) {
    return std::pow(k, cookies.size());
  }

  // The largest bag comes last, where it is of least help in pruning.
  static Input growth_input(int n) {
    std::vector<int> cookies(std::max(n, 2));
    std::iota(cookies.begin(), cookies.end(), 10);
    return {cookies, std::max(n / 2, 2)};
  }
};
