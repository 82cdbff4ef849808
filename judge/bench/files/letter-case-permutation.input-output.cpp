class Solution {
public:
    void solve(string ip,string op,vector<string>& v){
        if(ip.length()==0){
            v.push_back(op);
            return;
        }
        char c=ip[0];
        ip.erase(ip.begin());
        if(isalpha(c)){
            string op1=op,op2=op;
            op1.push_back(tolower(c));
            op2.push_back(toupper(c));
            solve(ip,op1,v);
            solve(ip,op2,v);
        }
        else{
            solve(ip,op+c,v);
        }
    }
    vector<string> letterCasePermutation(string s) {
        vector<string> v;
        solve(s,"",v);
        return v;
    }
};
