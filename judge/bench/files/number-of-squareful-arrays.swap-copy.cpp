class Solution {
public:
    int cnt=0;
    bool isSq(long long x){
        long long r=sqrt(x);
        return r*r==x;
    }
    // nums is a copy, so its tail stays sorted without swapping back
    void perm(vector<int> nums,int idx){
        if(idx==nums.size()){
            cnt++;
            return;
        }
        for(int i=idx;i<nums.size();i++){
            if(i!=idx && nums[i]==nums[idx]) continue;
            swap(nums[i],nums[idx]);
            if(idx==0 || isSq((long long)nums[idx]+nums[idx-1])) perm(nums,idx+1);
        }
    }
    int numSquarefulPerms(vector<int>& nums) {
        sort(nums.begin(),nums.end());
        perm(nums,0);
        return cnt;
    }
};
