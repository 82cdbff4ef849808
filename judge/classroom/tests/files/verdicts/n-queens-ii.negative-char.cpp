// Verdict: AC
class Solution{public: int totalNQueens(int n){ vector<char> q(n,-1); return go(q,0,n);}
int go(vector<char>&q,int r,int n){ if(r==n) return 1; int t=0;
 for(int c=0;c<n;c++){ if(q[c]!=-1) continue; bool ok=true;
  for(int d=0;d<n;d++) if(q[d]!=-1&&abs(d-c)==r-q[d]) ok=false;
  if(ok){q[c]=r;t+=go(q,r+1,n);q[c]=-1;} } return t;}};
