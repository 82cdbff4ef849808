class Solution {
    unordered_map<char, string> keypad = {
        {'2', "abc"}, {'3', "def"}, {'4', "ghi"}, {'5', "jkl"},
        {'6', "mno"}, {'7', "pqrs"}, {'8', "tuv"}, {'9', "wxyz"}};

    void backtrack(const string& digits, string& word, vector<string>& words) {
        if (word.size() == digits.size()) {
            words.push_back(word);
            return;
        }
        for (char letter : keypad[digits[word.size()]]) {
            word.push_back(letter);
            backtrack(digits, word, words);
            word.pop_back();
        }
    }

public:
    vector<string> letterCombinations(string digits) {
        if (digits.empty()) return {};
        vector<string> words;
        string word;
        backtrack(digits, word, words);
        return words;
    }
};
