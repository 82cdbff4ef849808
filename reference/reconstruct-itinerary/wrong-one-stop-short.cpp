// Mistake: the search ends with as many airports as tickets, but a route has one more.
// Verdict: WA
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    for (const vector<string>& ticket : tickets) ++unused_[ticket[0]][ticket[1]];
    route_ = {"JFK"};
    fly(tickets.size());
    return route_;
  }

 private:
  bool fly(size_t ticket_count) {
    if (route_.size() == ticket_count) return true;
    for (auto& [destination, count] : unused_[route_.back()]) {
      if (count == 0) continue;
      --count;
      route_.push_back(destination);
      if (fly(ticket_count)) return true;
      route_.pop_back();
      ++count;
    }
    return false;
  }

  map<string, map<string, int>> unused_;
  vector<string> route_;
};
