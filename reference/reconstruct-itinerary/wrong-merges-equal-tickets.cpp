// Mistake: a pair of airports is only marked as having a ticket, so its repeats are lost.
// Verdict: WA
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    for (const vector<string>& ticket : tickets) unused_[ticket[0]][ticket[1]] = 1;
    route_ = {"JFK"};
    fly(tickets.size());
    return route_;
  }

 private:
  bool fly(size_t tickets_left) {
    if (tickets_left == 0) return true;
    for (auto& [destination, count] : unused_[route_.back()]) {
      if (count == 0) continue;
      --count;
      route_.push_back(destination);
      if (fly(tickets_left - 1)) return true;
      route_.pop_back();
      ++count;
    }
    return false;
  }

  map<string, map<string, int>> unused_;
  vector<string> route_;
};
