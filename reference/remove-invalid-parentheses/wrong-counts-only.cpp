// Mistake: equal numbers of ( and ) are taken for balance, so ")(" passes.
// Verdict: WA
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
    }
    return depth == 0;
  }
};
