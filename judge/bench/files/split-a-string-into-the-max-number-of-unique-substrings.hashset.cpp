class Solution {
public:
    int maxUniqueSplit(string s) {
        unordered_set<string> seen;
        return backtrack(s, 0, seen);
    }

private:
    int backtrack(const string& s, int start, unordered_set<string>& seen) {
        if (start == s.size()) return 0;
        int best = -100; // stays negative if the rest cannot be split
        for (int end = start + 1; end <= s.size(); ++end) {
            string piece = s.substr(start, end - start);
            if (seen.find(piece) == seen.end()) {
                seen.insert(piece);
                best = max(best, 1 + backtrack(s, end, seen));
                seen.erase(piece);
            }
        }
        return best;
    }
};
