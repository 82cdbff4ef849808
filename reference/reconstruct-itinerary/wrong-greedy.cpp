// Mistake: the smallest destination is always taken, even when it strands other tickets.
// Verdict: WA
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    map<string, multiset<string>> departures;
    for (const vector<string>& ticket : tickets) departures[ticket[0]].insert(ticket[1]);
    vector<string> route{"JFK"};
    while (!departures[route.back()].empty()) {
      multiset<string>& destinations = departures[route.back()];
      route.push_back(*destinations.begin());
      destinations.erase(destinations.begin());
    }
    return route;
  }
};
