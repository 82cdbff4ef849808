class Solution {
public:
    int maxLength(vector<string>& arr) {
        vector<bitset<26>> reachable(1);
        size_t longest = 0;
        for (const auto& word : arr) {
            bitset<26> letters;
            for (char ch : word) letters[ch - 'a'] = true;
            if (letters.count() != word.size()) continue;

            const size_t before = reachable.size();
            for (size_t i = 0; i < before; ++i) {
                if ((reachable[i] & letters).none()) {
                    reachable.push_back(reachable[i] | letters);
                    longest = max(longest, reachable.back().count());
                }
            }
        }
        return static_cast<int>(longest);
    }
};
