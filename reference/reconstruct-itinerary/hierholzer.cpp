// Hierholzer's algorithm without recursion. The walk grows by the smallest unused ticket, and an
// airport with none left moves from the walk to the finished end of the route.
// Time: O(n log n). Space: O(n).
// Verdict: AC
// Challenge: AC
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
    return {finished.rbegin(), finished.rend()};
  }
};
