class Solution {
public:
    unordered_map<string,bool> mp;
    vector<vector<int>> ans;
    void go(vector<int>& nums,int i,vector<int> v,string key){
        if(i==nums.size()){
            if(!mp[key]){
                mp[key]=true;
                ans.push_back(v);
            }
            return;
        }
        go(nums,i+1,v,key);
        v.push_back(nums[i]);
        go(nums,i+1,v,key+to_string(nums[i])+",");
    }
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(),nums.end());
        go(nums,0,{},"");
        return ans;
    }
};
