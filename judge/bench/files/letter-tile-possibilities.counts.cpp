class Solution {
public:
    int dfs(int freq[26]) {
        int total = 0;
        for (int c = 0; c < 26; c++) {
            if (freq[c] == 0) continue;
            freq[c]--;
            total += 1 + dfs(freq);
            freq[c]++;
        }
        return total;
    }
    int numTilePossibilities(string tiles) {
        int freq[26] = {0};
        for (char t : tiles) freq[t - 'A']++;
        return dfs(freq);
    }
};
