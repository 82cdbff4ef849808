class Solution {
public:
    vector<string> readBinaryWatch(int turnedOn) {
        vector<string> times;
        for (int h = 0; h < 12; h++) {
            for (int m = 0; m < 60; m++) {
                if (bitset<4>(h).count() + bitset<6>(m).count() == turnedOn) {
                    times.push_back(to_string(h) + (m < 10 ? ":0" : ":") + to_string(m));
                }
            }
        }
        return times;
    }
};
