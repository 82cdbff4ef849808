class Solution {
public:
    vector<string> res;
    void helper(string &s,int i,int parts,string ip){
        if(parts==4){
            if(i==s.size()){
                ip.pop_back(); // last dot
                res.push_back(ip);
            }
            return;
        }
        int val=0;
        for(int j=i;j<s.size() && j<i+3;j++){
            val=val*10+s[j]-'0';
            if(val>255) break;
            ip+=s[j];
            helper(s,j+1,parts+1,ip+'.');
            if(val==0) break;
        }
    }
    vector<string> restoreIpAddresses(string s) {
        if(s.size()<4 || s.size()>12) return res;
        helper(s,0,0,"");
        return res;
    }
};
