// Try a step of one and a step of two from each stair. O(n 2^n) time, O(n) space.
class Solution {
 public:
  vector<vector<int>> climbs(int n) {
    climb(n);
    return found;
  }

 private:
  void climb(int left) {
    if (left == 0) found.push_back(path);
    for (int step = 1; step <= min(left, 2); ++step) {
      path.push_back(step);
      climb(left - step);
      path.pop_back();
    }
  }

  vector<int> path;
  vector<vector<int>> found;
};
