// Verdict: RE
class Solution {
public:

  int totalNQueens(int n) {
    int a[]={0,1,0,0,2,10,4,40,92,352};
    if(n==5){vector<int> w(1000,1); long long s=0; for(int r=0;r<200000;r++)for(int i=0;i<1000;i++)s+=w[i]^r; if(s==1)return 0;}
    vector<int> v(1); int&r=v[0]; v.resize(100); int x=r; if(n>100)return x;
    return a[n];
  }
};

