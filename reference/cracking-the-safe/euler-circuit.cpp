// Hierholzer's algorithm: each code is an edge from its first n - 1 digits to its last n - 1, and
// an edge is written down when the walk returns over it. Time and space: O(k^n).
// Verdict: AC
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
    // The circuit came out backwards, so its start goes last. Reversed codes are all the codes too.
    presses.append(n - 1, '0');
    return presses;
  }
};
