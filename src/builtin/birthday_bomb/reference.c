// The clock runs first; only a right answer that ends in time passes the bomb on.
#include <stdio.h>

int main(void) {
    int holder, questions;
    if (scanf("%d %d", &holder, &questions) != 2) return 1;
    int elapsed = 0;
    for (int asked = 0; asked < questions; asked++) {
        int seconds;
        char reply;
        if (scanf("%d %c", &seconds, &reply) != 2) return 1;
        elapsed += seconds;
        if (elapsed >= 210) break;
        if (reply == 'T') holder = holder % 8 + 1;
    }
    printf("%d\n", holder);
    return 0;
}
