/* Linked into a C, C++ or Rust solution on Unix: forks it for each request, before any of its own code
 * has run. See mod.rs for the protocol. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void serve(void) {
    int requests = dup(2);
    dup2(open("/dev/null", O_WRONLY), 2);
    for (char request; read(requests, &request, 1) == 1;) {
        pid_t child = fork();
        if (child == 0) return;
        int status;
        struct rusage used;
        if (child < 0 || wait4(child, &status, 0, &used) < 0) break;
        long micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L +
                      used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        char report[64];
        int length = snprintf(report, sizeof report, "%ctiltpop %d %ld\n", 0, status, micros);
        if (write(1, report, (size_t)length) != length) break;
    }
    _exit(0);
}
