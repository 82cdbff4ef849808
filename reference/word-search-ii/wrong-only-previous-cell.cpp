// Mistake: a path avoids only the cell that it just left, so it can close a loop.
// Verdict: WA
class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    Node root;
    for (const string& word : words) {
      Node* node = &root;
      for (const char letter : word) {
        unique_ptr<Node>& child = node->children[letter - 'a'];
        if (!child) child = make_unique<Node>();
        node = child.get();
      }
      node->word = word;
    }
    for (int row = 0; row < ssize(board); ++row) {
      for (int column = 0; column < ssize(board[0]); ++column)
        search(board, row, column, root, ' ');
    }
    return found_;
  }

 private:
  struct Node {
    unique_ptr<Node> children[26];
    string word;
  };

  void search(vector<vector<char>>& board, int row, int column, Node& parent, char last_step) {
    if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return;
    const char letter = board[row][column];
    if (!parent.children[letter - 'a']) return;
    Node& node = *parent.children[letter - 'a'];
    if (!node.word.empty()) {
      found_.push_back(node.word);
      node.word.clear();
    }
    if (last_step != 'U') search(board, row + 1, column, node, 'D');
    if (last_step != 'D') search(board, row - 1, column, node, 'U');
    if (last_step != 'L') search(board, row, column + 1, node, 'R');
    if (last_step != 'R') search(board, row, column - 1, node, 'L');
  }

  vector<string> found_;
};
