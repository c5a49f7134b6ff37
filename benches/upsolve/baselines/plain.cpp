// The usual accepted solution: unsynchronised iostream and a binary search over the band edges.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::vector<long long> edges;
    for (long long a = 3, b = 1; a + b <= 1000000000000000000; b = 4 * a + 2 * b + 1, a = 2 * a + 3) {
        edges.push_back(a + b);
        edges.push_back(2 * a + b + 1);
    }
    int queries = 0;
    std::cin >> queries;
    while (queries-- > 0) {
        long long stones = 0;
        std::cin >> stones;
        const auto passed = std::upper_bound(edges.begin(), edges.end(), stones) - edges.begin();
        std::cout << (passed % 2 == 1 ? "eoaud0108\n" : "kidw0124\n");
    }
}
