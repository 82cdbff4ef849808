// Walks the board and a trie of the words together, so one path serves every word that starts
// with its letters.
// Time: O(S + m * n * 3^L), for S letters in all the words and L in the longest. Space: O(S).
class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    rows_ = static_cast<int>(board.size());
    columns_ = static_cast<int>(board[0].size());
    for (const string& word : words) insert(word);
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) search(board, row, column, root_);
    }
    return found_;
  }

 private:
  struct Node {
    array<Node*, 26> children{};
    const string* word = nullptr;  // The word that ends here, until it is found.
    int unfound = 0;               // The words that end here or below and are not yet found.
  };

  static constexpr char on_path = '#';

  void insert(const string& word) {
    Node* node = &root_;
    for (const char letter : word) {
      Node*& child = node->children[letter - 'a'];
      if (child == nullptr) child = &nodes_.emplace_back();
      node = child;
      ++node->unfound;
    }
    node->word = &word;
  }

  void search(vector<vector<char>>& board, int row, int column, const Node& parent) {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return;
    const char letter = board[row][column];
    if (letter == on_path) return;
    Node* node = parent.children[letter - 'a'];
    // If no missing word starts with these letters, none starts with a longer path either.
    if (node == nullptr || node->unfound == 0) return;
    if (node->word != nullptr) record(*node);

    board[row][column] = on_path;           // choose
    search(board, row - 1, column, *node);  // explore
    search(board, row + 1, column, *node);
    search(board, row, column - 1, *node);
    search(board, row, column + 1, *node);
    board[row][column] = letter;  // undo
  }

  void record(Node& end) {
    found_.push_back(*end.word);
    end.word = nullptr;
    Node* node = &root_;
    for (const char letter : found_.back()) {
      node = node->children[letter - 'a'];
      --node->unfound;
    }
  }

  int rows_ = 0;
  int columns_ = 0;
  Node root_;
  deque<Node> nodes_;  // Unlike a vector, a deque does not move its items as it grows.
  vector<string> found_;
};
