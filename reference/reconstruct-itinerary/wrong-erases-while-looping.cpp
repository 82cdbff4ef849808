// Mistake: a destination is erased from the set that the loop is walking, which frees the element
// that the loop stands on.
// Verdict: RE
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    for (const vector<string>& ticket : tickets) unused_[ticket[0]].insert(ticket[1]);
    route_ = {"JFK"};
    fly(tickets.size());
    return route_;
  }

 private:
  bool fly(size_t tickets_left) {
    if (tickets_left == 0) return true;
    multiset<string>& destinations = unused_[route_.back()];
    for (const string& destination : destinations) {
      route_.push_back(destination);
      destinations.erase(destinations.find(destination));
      if (fly(tickets_left - 1)) return true;
      destinations.insert(destination);
      route_.pop_back();
    }
    return false;
  }

  map<string, multiset<string>> unused_;
  vector<string> route_;
};
