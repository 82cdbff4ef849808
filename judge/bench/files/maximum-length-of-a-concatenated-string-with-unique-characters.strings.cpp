class Solution {
public:
    bool allUnique(string s){
        vector<int> cnt(26,0);
        for(char c:s){
            if(++cnt[c-'a']>1) return false;
        }
        return true;
    }
    int solve(int i,string temp,vector<string>& arr){
        if(i>=arr.size()) return temp.length();
        int include=0;
        if(allUnique(temp+arr[i])) include=solve(i+1,temp+arr[i],arr);
        int exclude=solve(i+1,temp,arr);
        return max(include,exclude);
    }
    int maxLength(vector<string>& arr) {
        return solve(0,"",arr);
    }
};
