class Solution {
public:
    int count=0;
    void calc(vector<int>& nums,int i,int target){
        if(i==nums.size()){
            if(target==0) count++;
            return;
        }
        calc(nums,i+1,target-nums[i]);
        calc(nums,i+1,target+nums[i]);
    }
    int findTargetSumWays(vector<int>& nums, int target) {
        calc(nums,0,target);
        return count;
    }
};
