#include <cstdio>
static const int LED[10] = {1, 2, 4, 8, 1, 2, 4, 8, 16, 32};

class Solution {
    vector<string> res;
    void pick(int left, int from, int hour, int minute)
    {
        if (hour > 11 || minute > 59) return;
        if (left == 0) {
            char buf[32];
            snprintf(buf, sizeof(buf), "%d:%02d", hour, minute);
            res.push_back(buf);
            return;
        }
        for (int i = from; i < 10; i++) {
            if (i < 4) pick(left - 1, i + 1, hour + LED[i], minute);
            else       pick(left - 1, i + 1, hour, minute + LED[i]);
        }
    }
public:
    vector<string> readBinaryWatch(int turnedOn) {
        pick(turnedOn, 0, 0, 0);
        return res;
    }
};
