class Solution {
public:
    set<vector<int>> s;
    void f(vector<int>& nums,int ind)
    {
        if(ind==nums.size())
        {
            s.insert(nums);
            return;
        }
        for(int i=ind;i<nums.size();i++)
        {
            swap(nums[ind],nums[i]);
            f(nums,ind+1);
            swap(nums[ind],nums[i]);
        }
    }
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        f(nums,0);
        vector<vector<int>> ans(s.begin(),s.end());
        return ans;
    }
};
