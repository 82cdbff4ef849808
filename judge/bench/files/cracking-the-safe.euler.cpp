class Solution {
public:
    // Euler circuit in the de Bruijn graph; a node is the last n-1 digits.
    string crackSafe(int n, int k) {
        int nodes = (int)round(pow(k, n - 1));
        vector<int> nextEdge(nodes, 0);
        string s;
        function<void(int)> visit = [&](int u) {
            while (nextEdge[u] < k) {
                int d = nextEdge[u]++;
                visit((u * k + d) % nodes);
                s += '0' + d;
            }
        };
        visit(0);
        s.append(n - 1, '0');
        return s;
    }
};
