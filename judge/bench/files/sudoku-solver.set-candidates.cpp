class Solution {
public:
    set<char> options(vector<vector<char>>& b,int r,int c){
        set<char> s={'1','2','3','4','5','6','7','8','9'};
        for(int i=0;i<9;i++){
            s.erase(b[r][i]);
            s.erase(b[i][c]);
            s.erase(b[r/3*3+i/3][c/3*3+i%3]);
        }
        return s;
    }
    bool solve(vector<vector<char>>& b,int pos){
        if(pos==81) return true;
        int r=pos/9,c=pos%9;
        if(b[r][c]!='.') return solve(b,pos+1);
        for(char ch:options(b,r,c)){
            b[r][c]=ch;
            if(solve(b,pos+1)) return true;
        }
        b[r][c]='.';
        return false;
    }
    void solveSudoku(vector<vector<char>>& board) {
        solve(board,0);
    }
};
