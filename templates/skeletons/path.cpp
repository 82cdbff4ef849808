// Skeleton: walk from place to place, and visit none twice on one path.
// As it stands, it lists the paths from `start` to `goal`, where exits[p] holds the places one
// step from p. Change the lines marked "Adapt". Explained by `judge show guide/path`.
class Solution {
 public:
  vector<vector<int>> solve(const vector<vector<int>>& exits, int start, int goal) {
    on_path_.assign(exits.size(), false);
    walk(exits, start, goal);
    return answers_;
  }

 private:
  void walk(const vector<vector<int>>& exits, int place, int goal) {
    // Adapt: which places are closed? A tree needs no marks, as no step leads back.
    if (on_path_[place]) return;

    on_path_[place] = true;  // choose
    path_.push_back(place);
    // Adapt: where does a path end? Do not return here, or the undo is skipped.
    if (place == goal) {
      answers_.push_back(path_);
    } else {
      // Adapt: the steps, such as two children or four neighbouring cells.
      for (const int onward : exits[place]) walk(exits, onward, goal);  // explore
    }
    path_.pop_back();  // undo
    on_path_[place] = false;
  }

  vector<bool> on_path_;
  vector<int> path_;
  vector<vector<int>> answers_;
};
