/* Prints how a solution's memory changes, as the bytes of three variables: its globals, its heap,
 * and the locals of `main`. The solution is built with -fsanitize-coverage=trace-pc, which calls
 * this at each of its blocks. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { VISITS_TOLD = 64, MOST_BLOCKS = 30000000, MOST_BYTES = 800000, TICK_MICROS = 100000 };
enum { WATCHED = 1 << 18, SITES = 1 << 20, CHUNK = 256 };
/* The first call in `main` comes from within so many bytes of its start. */
enum { PROLOGUE = 128 };

typedef unsigned char byte;

/* From the linker and the C library. */
extern byte __executable_start[], __data_start[], _end[], *__libc_stack_end;
extern int main();

struct region {
    byte *start, known[WATCHED];
};

/* So large that it is mapped apart from the heap, or it would watch itself. */
static struct {
    FILE *output;
    long blocks, written;
    struct region globals, heap, locals;
    byte visits[SITES];
    char buffer[BUFSIZ];
} *recorder;

static void tell_region(const char *name, struct region *region, byte *limit) {
    long size = !region->start ? 0 : limit - region->start < WATCHED ? limit - region->start : WATCHED;
    for (long start = 0; start < size; start += CHUNK) {
        long end = start + CHUNK < size ? start + CHUNK : size;
        if (memcmp(region->known + start, region->start + start, end - start) == 0) continue;
        recorder->written += fprintf(recorder->output, "\036%s", name);
        for (long at = start; at < end; at++) {
            byte now = region->start[at];
            if (now == region->known[at]) continue;
            /* Zero is what a cell holds before anything is told of it. */
            recorder->written += fprintf(recorder->output, now ? " %ld=%d" : " %ld=", at, now);
            region->known[at] = now;
        }
        recorder->written += fprintf(recorder->output, "\n");
    }
}

static void tell_changes(void) {
    tell_region("globals", &recorder->globals, _end);
    tell_region("heap", &recorder->heap, sbrk(0));
    tell_region("locals", &recorder->locals, __libc_stack_end);
}

/* An empty loop has no block that calls the hook, and so would never be stopped by it. */
static void stop_if_stuck(int number) {
    static long seen;
    (void)number;
    if (!recorder || recorder->blocks == seen) _exit(0);
    seen = recorder->blocks;
}

__attribute__((constructor)) static void start_ticking(void) {
    signal(SIGVTALRM, stop_if_stuck);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){{0, TICK_MICROS}, {0, TICK_MICROS}}, NULL);
}

void __sanitizer_cov_trace_pc(void) {
    byte *caller = __builtin_return_address(0);
    unsigned long site = (caller - __executable_start) % SITES;
    if (!recorder) {
        recorder = calloc(1, sizeof *recorder);
        recorder->output = fdopen(dup(STDOUT_FILENO), "w");
        setvbuf(recorder->output, recorder->buffer, _IOFBF, BUFSIZ);
        recorder->globals.start = __data_start;
        /* The FILE is the last thing on the heap that is not the solution's. */
        recorder->heap.start = malloc(BUFSIZ);
    }
    if (!recorder->locals.start && (unsigned long)(caller - (byte *)main) < PROLOGUE) {
        recorder->locals.start = __builtin_frame_address(0);
    }
    if (++recorder->blocks > MOST_BLOCKS || recorder->written > MOST_BYTES) _exit(0);
    if (recorder->visits[site] == VISITS_TOLD) return;
    recorder->visits[site]++;
    tell_changes();
    recorder->written += fprintf(recorder->output, "\036@%lx\n", site);
    fflush(recorder->output);
}

__attribute__((destructor)) static void tell_the_end(void) {
    /* What is on the heap and the stack has been given up by now. */
    tell_region("globals", &recorder->globals, _end);
    fputs("\036@end\n", recorder->output);
    fflush(recorder->output);
}
