class Solution {
public:
    bool makesquare(vector<int>& matchsticks) {
        long long sum = 0;
        for (int m : matchsticks) sum += m;
        if (matchsticks.size() < 4 || sum % 4) return false;
        sort(matchsticks.begin(), matchsticks.end(), greater<int>());
        vector<int> sides(4, 0);
        return dfs(matchsticks, sides, 0, sum / 4);
    }

    bool dfs(vector<int>& sticks, vector<int>& sides, int i, int len) {
        if (i == sticks.size()) return true;
        for (int j = 0; j < 4; j++) {
            if (sides[j] + sticks[i] > len) continue;
            if (j > 0 && sides[j] == sides[j - 1]) continue;
            sides[j] += sticks[i];
            if (dfs(sticks, sides, i + 1, len)) return true;
            sides[j] -= sticks[i];
        }
        return false;
    }
};
