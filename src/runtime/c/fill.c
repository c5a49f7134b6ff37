/* Linked into a build whose unset variables are filled; see unset.rs. It is compiled as C or as C++. */
#include <stdlib.h>
#include <string.h>

long upsolve_fill(long variable, const volatile void *start, unsigned long size) {
    static long chosen, byte = -1;
    if (byte < 0) {
        const char *choice = getenv("UPSOLVE_FILL");
        char *rest;
        chosen = strtol(choice ? choice : "", &rest, 10);
        byte = strtol(rest, NULL, 10);
    }
    const long own = chosen < 0 || chosen == variable ? byte : 0;
    if (size) memset((void *)start, (int)own, size);
    return own * 0x01010101L;
}
