// Mistake: the sum is looked for anywhere in the rest, not at its start.
// Verdict: WA
class Solution {
 public:
  bool isAdditiveNumber(string num) {
    for (size_t first = 1; first <= num.size() / 2; ++first) {
      for (size_t second = 1; second <= num.size() / 2 && first + second < num.size(); ++second) {
        if ((first > 1 && num[0] == '0') || (second > 1 && num[first] == '0')) continue;
        if (follows(stoll(num.substr(0, first)), stoll(num.substr(first, second)),
                    num.substr(first + second)))
          return true;
      }
    }
    return false;
  }

 private:
  static bool follows(long long earlier, long long later, const string& rest) {
    if (rest.empty()) return true;
    const string sum = to_string(earlier + later);
    return rest.find(sum) != string::npos &&
           follows(later, earlier + later, rest.substr(sum.size()));
  }
};
