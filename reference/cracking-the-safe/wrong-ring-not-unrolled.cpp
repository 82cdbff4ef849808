// Mistake: the circuit is returned as a ring, without the n - 1 digits that it starts from.
// Verdict: WA
class Solution {
 public:
  string crackSafe(int n, int k) {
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
    return presses;
  }
};
