// Hierholzer's algorithm: always flies to the smallest destination, and never takes a flight back.
// An airport joins the route when its tickets run out, so the route is built from its end.
// Time: O(n log n) for n tickets. Space: O(n).
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    for (const vector<string>& ticket : tickets) destinations_[ticket[0]].insert(ticket[1]);
    fly("JFK");
    reverse(route_.begin(), route_.end());
    return route_;
  }

 private:
  void fly(const string& airport) {
    multiset<string>& unused = destinations_[airport];
    while (!unused.empty()) {
      const string next = *unused.begin();
      unused.erase(unused.begin());  // choose
      fly(next);                     // explore
      // No undo is needed. A walk that gets stuck is the end of the route, and the tickets that
      // it left behind form round trips, which this loop fits in before that end.
    }
    route_.push_back(airport);
  }

  map<string, multiset<string>> destinations_;
  vector<string> route_;
};
