// Jaewoo wins on the bands from a + b to 2a + b, where (a, b) starts at (3, 1) and steps to
// (2a + 3, 4a + 2b + 1). A binary search counts the edges that n has passed.
#include <stdio.h>

int main(void) {
    long long edges[128];
    int count = 0;
    long long a = 3, b = 1;
    while (a + b <= 1000000000000000000) {
        edges[count++] = a + b;
        edges[count++] = 2 * a + b + 1;
        b = 4 * a + 2 * b + 1;
        a = 2 * a + 3;
    }
    int queries;
    if (scanf("%d", &queries) != 1) return 1;
    for (int done = 0; done < queries; done++) {
        long long stones;
        if (scanf("%lld", &stones) != 1) return 1;
        int low = 0, high = count;
        while (low < high) {
            int middle = (low + high) / 2;
            if (edges[middle] <= stones) low = middle + 1;
            else high = middle;
        }
        puts(low % 2 == 1 ? "eoaud0108" : "kidw0124");
    }
    return 0;
}
