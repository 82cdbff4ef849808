// Breadth-first search: makes all the strings with one parenthesis fewer, until some are balanced.
// Time: O(n^2 * 2^p) at most, for p parentheses. Space: O(n * 2^p) at most.
// Verdict: AC
class Solution {
 public:
  vector<string> removeInvalidParentheses(string s) {
    unordered_set<string> level{s};
    while (true) {
      vector<string> results;
      ranges::copy_if(level, back_inserter(results), is_balanced);
      if (!results.empty()) return results;

      unordered_set<string> shorter;
      for (const string& candidate : level) {
        for (size_t index = 0; index < candidate.size(); ++index) {
          if (!islower(candidate[index])) shorter.insert(string(candidate).erase(index, 1));
        }
      }
      level = std::move(shorter);
    }
  }

 private:
  static bool is_balanced(const string& candidate) {
    int depth = 0;
    for (const char symbol : candidate) {
      if (symbol == '(') ++depth;
      if (symbol == ')') --depth;
      if (depth < 0) return false;
    }
    return depth == 0;
  }
};
