// Put before a traced program, so that what a line prints is written before the next line runs.
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

__attribute__((constructor)) static void upsolve_unbuffer(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static const std::ios_base::Init streams;
    std::cout.setf(std::ios_base::unitbuf);
#endif
}
