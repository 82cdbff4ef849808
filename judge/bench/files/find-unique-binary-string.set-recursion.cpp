class Solution {
public:
    int n;
    set<string> have;
    string generate(string curr)
    {
        if(curr.length()==n)
        {
            if(have.count(curr)) return "";
            return curr;
        }
        string withOne=generate(curr+"1");
        if(withOne!="") return withOne;
        return generate(curr+"0");
    }
    string findDifferentBinaryString(vector<string>& nums) {
        n=nums.size();
        for(auto x:nums) have.insert(x);
        return generate("");
    }
};
