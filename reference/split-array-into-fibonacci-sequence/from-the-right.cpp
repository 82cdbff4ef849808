// Chooses the last two numbers and subtracts its way to the front, so nothing can overflow. Where
// there are several ways to cut, it can find another one than the reference does.
// Time: O(n) for each of at most 10 * 10 last pairs. Space: O(n).
// Verdict: AC
class Solution {
 public:
  vector<int> splitIntoFibonacci(string num) {
    const int n = num.size();
    for (int last = min(n - 1, 10); last >= 1; --last) {
      for (int before = min(n - last, 10); before >= 1; --before) {
        const long long later = stoll(num.substr(n - last));
        const long long earlier = stoll(num.substr(n - last - before, before));
        if (max(earlier, later) > INT_MAX) continue;
        vector<int> numbers = ending_in(earlier, later, num);
        if (numbers.size() >= 3) return numbers;
      }
    }
    return {};
  }

 private:
  // Empty unless the sequence spells `rest` exactly.
  static vector<int> ending_in(int earlier, int later, string_view rest) {
    vector<int> numbers;
    while (later >= 0 && rest.ends_with(to_string(later))) {
      rest.remove_suffix(to_string(later).size());
      numbers.push_back(later);
      if (rest.empty()) return {numbers.rbegin(), numbers.rend()};
      if (earlier < 0) break;
      later = exchange(earlier, later - earlier);
    }
    return {};
  }
};
