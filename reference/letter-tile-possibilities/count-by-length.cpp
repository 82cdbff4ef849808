// No search: adds one letter at a time. Mixing `copies` equal tiles into a word, so that it grows
// to `length`, means choosing their places, in C(length, copies) ways.
// Time: O(n^2) for each letter. Space: O(n).
// Verdict: AC
class Solution {
 public:
  int numTilePossibilities(string tiles) {
    vector<int> words_of_length(tiles.size() + 1);
    words_of_length[0] = 1;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
      const auto available = count(tiles.begin(), tiles.end(), letter);
      // Longest first, so that the shorter counts do not include this letter yet.
      for (int length = static_cast<int>(tiles.size()); length > 0; --length) {
        int placings = 1;
        for (int copies = 1; copies <= available && copies <= length; ++copies) {
          placings = placings * (length - copies + 1) / copies;
          words_of_length[length] += placings * words_of_length[length - copies];
        }
      }
    }
    return accumulate(words_of_length.begin() + 1, words_of_length.end(), 0);
  }
};
