// Linked into a C or C++ program: prints the addresses on its stack at each tick of CPU time; see sampler.rs.
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

enum { MAX_FRAMES = 24, TICK_MICROSECONDS = 10000 };

static void sample(int signal_number) {
    (void)signal_number;
    void *frames[MAX_FRAMES];
    char line[20 * MAX_FRAMES] = "\nsample";
    int count = backtrace(frames, MAX_FRAMES), length = 7;
    // A return address is that of the instruction after the call.
    for (int i = 0; i < count; i++) length += snprintf(line + length, 20, " %lx", (unsigned long)frames[i] - 1);
    line[length++] = '\n';
    if (write(1, line, length) < 0) _exit(1);
}

__attribute__((constructor)) static void start_sampling(void) {
    // The first call allocates, which a signal handler must not.
    void *frame;
    backtrace(&frame, 1);
    const struct itimerval timer = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &timer, NULL);
}
