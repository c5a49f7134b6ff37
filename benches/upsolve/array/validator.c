// Accepts n, and on the next line n integers from 1 to 10^9.
#include <stdio.h>

int main(void) {
    long long count, value;
    if (scanf("%lld", &count) != 1 || count < 1 || getchar() != '\n') return 3;
    while (count-- > 0) {
        if (scanf("%lld", &value) != 1 || value < 1 || value > 1000000000) return 3;
        if (getchar() != (count > 0 ? ' ' : '\n')) return 3;
    }
    return getchar() == EOF ? 0 : 3;
}
