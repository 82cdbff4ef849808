#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n) {
    require_between("n", n, 1, 12);
  }

  static Input random_input(Random& random, int size) {
    const int most = std::min(size, 12);
    int n = random.between(1, most);
    return {n};
  }

  static void generate(Cases& cases, Random& random) {
    for (const int n : {1, 12}) cases.hidden("end", {n});
    for (int count = 0; count < 3; ++count) cases.hidden("random", random_input(random, 6));
  }

  static void check(int n, const std::vector<std::vector<int>>& answer) {
    for (const std::vector<int>& steps : answer) {
      int height = 0;
      for (const int step : steps) height += step;
      require(height == n, "a climb ends at stair ", height);
    }
  }
};
