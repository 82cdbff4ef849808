class Solution {
public:
    int numTilePossibilities(string tiles) {
        unordered_set<string> words;
        vector<int> used(tiles.size());
        function<void(string)> grow = [&](string w) {
            words.insert(w);
            for (int i = 0; i < tiles.size(); i++) {
                if (!used[i]) {
                    used[i] = 1;
                    grow(w + tiles[i]);
                    used[i] = 0;
                }
            }
        };
        grow("");
        return words.size() - 1; // without the empty word
    }
};
