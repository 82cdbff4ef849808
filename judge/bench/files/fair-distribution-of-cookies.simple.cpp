class Solution {
public:
    int ans=INT_MAX;
    void solve(int i,vector<int>& cookies,vector<int>& child,int k){
        if(i==cookies.size()){
            ans=min(ans,*max_element(child.begin(),child.end()));
            return;
        }
        for(int j=0;j<k;j++){
            child[j]+=cookies[i];
            solve(i+1,cookies,child,k);
            child[j]-=cookies[i];
            if(child[j]==0) break;
        }
    }
    int distributeCookies(vector<int>& cookies, int k) {
        vector<int> child(k,0);
        solve(0,cookies,child,k);
        return ans;
    }
};
