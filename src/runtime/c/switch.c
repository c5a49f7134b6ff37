/* Linked into a build that holds many edits; see switch.rs. It is compiled as C or as C++. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_FRAGMENTS = 1 << 16 };

long upsolve_fragment, upsolve_edit;

/* The priority puts this before the constructors of the program's own globals. */
__attribute__((constructor(101))) static void choose(void) {
    const char *choice = getenv("UPSOLVE_EDIT");
    char *rest;
    if (choice) {
        upsolve_fragment = strtol(choice, &rest, 10);
        upsolve_edit = strtol(rest, NULL, 10);
    }
}

/* Says at once that a fragment has been reached, since the program may be about to crash. */
long upsolve_reach(long fragment) {
    static char is_reached[MAX_FRAGMENTS];
    if (!is_reached[fragment % MAX_FRAGMENTS]) {
        char line[40];
        is_reached[fragment % MAX_FRAGMENTS] = 1;
        return write(1, line, (size_t)snprintf(line, sizeof line, "\nupsolve reached %ld\n", fragment));
    }
    return 1;
}
