// Mistake: the ticket is given back, but the airport stays on the route.
// Verdict: WA
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    for (const vector<string>& ticket : tickets) ++unused_[ticket[0]][ticket[1]];
    route_ = {"JFK"};
    fly("JFK", tickets.size());
    return route_;
  }

 private:
  bool fly(const string& airport, size_t tickets_left) {
    if (tickets_left == 0) return true;
    for (auto& [destination, count] : unused_[airport]) {
      if (count == 0) continue;
      --count;
      route_.push_back(destination);
      if (fly(destination, tickets_left - 1)) return true;
      ++count;
    }
    return false;
  }

  map<string, map<string, int>> unused_;
  vector<string> route_;
};
