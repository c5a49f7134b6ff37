// A right program for the problem that `upsolve new` writes.
#include <stdio.h>

int main(void) {
    long long best = -2000000000, ending_here = 0, value;
    if (scanf("%lld", &value) != 1) return 1;
    while (scanf("%lld", &value) == 1) {
        ending_here = (ending_here > 0 ? ending_here : 0) + value;
        if (ending_here > best) best = ending_here;
    }
    printf("%lld\n", best);
    return 0;
}
