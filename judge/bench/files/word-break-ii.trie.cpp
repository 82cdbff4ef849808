#include <memory>

class Trie {
public:
    array<unique_ptr<Trie>, 26> next;
    bool terminal = false;

    void insert(const string& word) {
        Trie* node = this;
        for (char c : word) {
            auto& slot = node->next[c - 'a'];
            if (!slot) slot = make_unique<Trie>();
            node = slot.get();
        }
        node->terminal = true;
    }
};

class Solution {
    Trie root;
    vector<string> sentences;

    void dfs(const string& s, size_t i, string sentence) {
        const Trie* node = &root;
        for (; i < s.size(); i++) {
            node = node->next[s[i] - 'a'].get();
            if (!node) return;
            sentence += s[i];
            if (!node->terminal) continue;
            if (i + 1 == s.size()) sentences.push_back(sentence);
            else dfs(s, i + 1, sentence + ' ');
        }
    }

public:
    vector<string> wordBreak(string s, vector<string>& wordDict) {
        for (auto& w : wordDict) root.insert(w);
        dfs(s, 0, "");
        return sentences;
    }
};
