/* Linked into a checked build. On request it stops the program soon, and the sanitizer then prints
 * its stack. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

static void stop(int number) {
    fprintf(stderr, "Timeout (%d)\n", number);
    abort();
}

__attribute__((constructor)) static void watch(void) {
    struct itimerval soon = {{0, 0}, {0, 500000}};
    if (getenv("TILTPOP_WATCH") && freopen("/dev/null", "w", stdout)) {
        signal(SIGVTALRM, stop);
        setitimer(ITIMER_VIRTUAL, &soon, NULL);
    }
}
