// Mistake: a node has 'z' - 'a' children, one too few to hold 'z'.
// Verdict: RE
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
      for (int column = 0; column < ssize(board[0]); ++column) search(board, row, column, root);
    }
    return found_;
  }

 private:
  struct Node {
    unique_ptr<Node> children['z' - 'a'];
    string word;
  };

  void search(vector<vector<char>>& board, int row, int column, Node& parent) {
    if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return;
    const char letter = board[row][column];
    if (letter == '#' || !parent.children[letter - 'a']) return;
    Node& node = *parent.children[letter - 'a'];
    if (!node.word.empty()) {
      found_.push_back(node.word);
      node.word.clear();
    }
    board[row][column] = '#';
    search(board, row + 1, column, node);
    search(board, row - 1, column, node);
    search(board, row, column + 1, node);
    search(board, row, column - 1, node);
    board[row][column] = letter;
  }

  vector<string> found_;
};
