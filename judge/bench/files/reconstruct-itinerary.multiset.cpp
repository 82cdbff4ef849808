class Solution {
public:
    unordered_map<string, multiset<string>> graph;
    vector<string> route;

    void dfs(string airport) {
        while (!graph[airport].empty()) {
            string next = *graph[airport].begin();
            graph[airport].erase(graph[airport].begin());
            dfs(next);
        }
        route.push_back(airport);
    }

    vector<string> findItinerary(vector<vector<string>>& tickets) {
        for (auto t : tickets) graph[t[0]].insert(t[1]);
        dfs("JFK");
        reverse(route.begin(), route.end());
        return route;
    }
};
