class Solution {
public:
    vector<int> grayCode(int n) {
        vector<int> res{0};
        unordered_set<int> vis{0};
        bool moved=true;
        while(moved){
            moved=false;
            // flip the lowest bit that gives something new
            for(int b=0;b<n;b++){
                int nxt=res.back()^(1<<b);
                if(vis.insert(nxt).second){
                    res.push_back(nxt);
                    moved=true;
                    break;
                }
            }
        }
        return res;
    }
};
