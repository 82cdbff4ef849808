class Solution {
public:
    vector<vector<int>> ans;
    void f(int num,int k,int n,vector<int> temp){
        if(k==0){
            if(n==0) ans.push_back(temp);
            return;
        }
        if(num>9 || n<0) return;
        //not pick
        f(num+1,k,n,temp);
        //pick
        temp.push_back(num);
        f(num+1,k-1,n-num,temp);
    }
    vector<vector<int>> combinationSum3(int k, int n) {
        f(1,k,n,{});
        return ans;
    }
};
