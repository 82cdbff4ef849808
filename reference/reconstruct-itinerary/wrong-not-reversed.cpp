// Mistake: Hierholzer's algorithm finishes the last airport first, and the list is returned that
// way.
// Verdict: WA
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    unordered_map<string, vector<string>> departures;
    for (const vector<string>& ticket : tickets) departures[ticket[0]].push_back(ticket[1]);
    for (auto& [airport, destinations] : departures) ranges::sort(destinations, greater());

    vector<string> walk{"JFK"};
    vector<string> finished;
    while (!walk.empty()) {
      vector<string>& destinations = departures[walk.back()];
      if (destinations.empty()) {
        finished.push_back(walk.back());
        walk.pop_back();
      } else {
        walk.push_back(destinations.back());
        destinations.pop_back();
      }
    }
    return finished;
  }
};
