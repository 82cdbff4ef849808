#include "sdk/spec.hpp"
#include "sdk/packing.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& jobs, int k) {
    require_length("jobs", jobs, 1, 12);
    require_between("k", k, 1, std::ssize(jobs));
    require_each_between("jobs", jobs, 1, 10'000'000);
  }

  // Many jobs for many workers can stall a search that has only the bound, so those are challenges.
  static void generate(Cases& cases, Random& random) {
    for (int count = 3; count <= 12; ++count) {
      for (int k = 2; k <= std::min(count, count <= 8 ? 6 : 3); ++k) {
        cases.hidden(text(count, "-short-jobs-for-", k), {random.values(count, 1, 30), k});
        cases.hidden(text(count, "-long-jobs-for-", k),
                     {random.values(count, 3'000'000, 10'000'000), k});
      }
    }
    for (int k = 6; k <= 12; ++k) {
      std::vector<int> jobs = random.values(12, 5'000'000, 10'000'000);
      std::ranges::sort(jobs);
      cases.challenge(text("shortest-first-for-", k), {jobs, k});
    }
    // One sharing is exact, and very many come close to it.
    for (const auto& [count, k] : {std::pair(9, 4), {10, 4}, {11, 3}, {12, 2}, {12, 3}}) {
      cases.hidden("exact-share-found-late",
                   {packed_late(random, count, k, 6'000'000, 1'000'000), k});
      cases.hidden("exact-share-of-unlike-values", {pieces(random, count, k, 6'000'000), k});
    }
  }

  static Input random_input(Random& random, int size) {
    const int most = std::min(size + 1, 12);
    const int count = random.between(std::max(most - 3, 1), most);
    const int k =
        random.one_in(3) ? random.between(1, count) : std::min(count, std::max(count / 3, 2));
    const int longest = size > 6 && random.one_in(2) ? 10'000'000 : 3 * most;
    return {random.values(count, 1, longest), k};
  }

  // Every worker for every job, or every subset of every set of jobs.
  static double plain_steps(const std::vector<int>& jobs, int k) {
    return std::max(std::pow(k, jobs.size()), std::pow(3, jobs.size()));
  }

  // Similar jobs, so that many assignments come close to the best.
  static Input growth_input(int n) {
    std::vector<int> jobs(n);
    for (int index = 0; index < n; ++index) jobs[index] = 1000 + index * index;
    return {jobs, (n + 1) / 2};
  }
};
