class Solution {
public:
    vector<int> constructDistancedSequence(int n) {
        vector<int> sequence(2 * n - 1, 0);
        vector<bool> isUsed(n + 1, false);
        fillFrom(0, n, sequence, isUsed);
        return sequence;
    }

private:
    bool fillFrom(int index, int n, vector<int>& sequence, vector<bool>& isUsed) {
        if (index == sequence.size()) return true;
        // Already taken by the second copy of something
        if (sequence[index] != 0) return fillFrom(index + 1, n, sequence, isUsed);

        // Largest first, so the first full sequence is the answer
        for (int value = n; value >= 1; value--) {
            int twin = value == 1 ? index : index + value;
            if (isUsed[value] || twin >= sequence.size() || sequence[twin] != 0) continue;

            isUsed[value] = true;
            sequence[index] = sequence[twin] = value;
            if (fillFrom(index + 1, n, sequence, isUsed)) return true;
            sequence[index] = sequence[twin] = 0;
            isUsed[value] = false;
        }
        return false;
    }
};
