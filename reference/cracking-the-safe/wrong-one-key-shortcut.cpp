// Mistake: with one key the answer is taken to be "0", but the code has n digits.
// Verdict: WA
class Solution {
 public:
  string crackSafe(int n, int k) {
    if (k == 1) return "0";
    int nodes = 1;
    for (int place = 1; place < n; ++place) nodes *= k;
    vector<int> next_digit(nodes);
    string presses;
    const function<void(int)> visit_node = [&](int node) {
      while (next_digit[node] < k) {
        const int digit = next_digit[node]++;
        visit_node((node * k + digit) % nodes);
        presses += static_cast<char>('0' + digit);
      }
    };
    visit_node(0);
    presses.append(n - 1, '0');
    return presses;
  }
};
