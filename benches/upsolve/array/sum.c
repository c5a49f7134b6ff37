// Prints the sum of n integers.
#include <stdio.h>

int main(void) {
    int count;
    long long total = 0;
    if (scanf("%d", &count) != 1) return 1;
    while (count-- > 0) {
        int value;
        if (scanf("%d", &value) != 1) return 1;
        total += value;
    }
    printf("%lld\n", (long long)total);
    return 0;
}
