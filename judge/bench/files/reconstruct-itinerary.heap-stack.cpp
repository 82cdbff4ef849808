#include <map>
#include <queue>
#include <stack>
#include <string>

class Solution {
  using MinHeap = std::priority_queue<std::string, std::vector<std::string>, std::greater<>>;

 public:
  // Hierholzer's algorithm, without recursion.
  std::vector<std::string> findItinerary(std::vector<std::vector<std::string>>& tickets) {
    std::map<std::string, MinHeap> flights;
    for (const auto& ticket : tickets) flights[ticket.front()].push(ticket.back());

    std::deque<std::string> itinerary;
    std::stack<std::string> pending;
    pending.push("JFK");
    while (!pending.empty()) {
      MinHeap& departures = flights[pending.top()];
      if (departures.empty()) {
        itinerary.push_front(pending.top());
        pending.pop();
      } else {
        pending.push(departures.top());
        departures.pop();
      }
    }
    return {itinerary.begin(), itinerary.end()};
  }
};
