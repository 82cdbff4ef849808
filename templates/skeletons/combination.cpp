// Skeleton: pick some of the items, where their order does not matter.
// As it stands, it lists the picks of exactly `count` items. Change the lines marked "Adapt".
// Explained by `judge show guide/combination`.
class Solution {
 public:
  vector<vector<int>> solve(const vector<int>& items, int count) {
    extend(items, 0, count);
    return answers_;
  }

 private:
  void extend(const vector<int>& items, int first, int still_needed) {
    // Adapt: when is a pick complete, and must it pass a test?
    if (still_needed == 0) {
      answers_.push_back(chosen_);
      return;
    }
    for (int index = first; index < ssize(items); ++index) {
      // Adapt: when is it sure that no answer lies below? Here, when too few items are left.
      if (ssize(items) - index < still_needed) break;

      chosen_.push_back(items[index]);  // choose
      // Adapt: pass `index` instead if an item may be picked again.
      extend(items, index + 1, still_needed - 1);  // explore
      chosen_.pop_back();                          // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> answers_;
};
