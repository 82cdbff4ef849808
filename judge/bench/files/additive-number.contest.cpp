#define ll long long
class Solution {
public:
    vector<ll> v;
    bool go(string &s,int p){
        int m=v.size();
        if(p==s.size()) return m>=3;
        ll x=0;
        for(int i=p;i<s.size()&&i<p+18;i++){
            if(i>p&&s[p]=='0') break;
            x=x*10+(s[i]-'0');
            if(m>=2&&x>v[m-1]+v[m-2]) break;
            if(m<2||x==v[m-1]+v[m-2]){
                v.push_back(x);
                if(go(s,i+1)) return 1;
                v.pop_back();
            }
        }
        return 0;
    }
    bool isAdditiveNumber(string num) {
        return go(num,0);
    }
};
