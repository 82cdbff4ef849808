class Solution {
public:
    int dx[4]={1,-1,0,0};
    int dy[4]={0,0,1,-1};
    bool search(vector<vector<char>>& board,string word,int i,int j,int k,vector<vector<int>>& vis){
        if(k==word.size()-1) return true;
        vis[i][j]=1;
        for(int d=0;d<4;d++){
            int x=i+dx[d],y=j+dy[d];
            if(x>=0 && y>=0 && x<board.size() && y<board[0].size() && !vis[x][y] && board[x][y]==word[k+1]){
                if(search(board,word,x,y,k+1,vis)) return true;
            }
        }
        vis[i][j]=0;
        return false;
    }
    bool exist(vector<vector<char>>& board, string word) {
        int n=board.size(),m=board[0].size();
        vector<vector<int>> vis(n,vector<int>(m,0));
        for(int i=0;i<n;i++){
            for(int j=0;j<m;j++){
                if(board[i][j]==word[0] && search(board,word,i,j,0,vis)) return true;
            }
        }
        return false;
    }
};
