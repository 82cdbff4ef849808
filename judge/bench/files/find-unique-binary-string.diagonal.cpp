class Solution {
public:
    string findDifferentBinaryString(vector<string>& nums) {
        // Cantor: differ from the i-th string at position i
        string ans;
        for (int i = 0; i < nums.size(); i++) {
            ans += nums[i][i] == '0' ? '1' : '0';
        }
        return ans;
    }
};
