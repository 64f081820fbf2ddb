/* Prints how a solution's global variables change, as the bytes of one variable. The solution is
 * built with -fsanitize-coverage=trace-pc, which calls this at each of its blocks. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VISITS_TOLD = 64, MOST_BLOCKS = 30000000, MOST_BYTES = 800000 };
enum { WATCHED = 1 << 18, SITES = 1 << 20, CHUNK = 256 };

/* From the linker. */
extern unsigned char __executable_start[], __data_start[], _end[];

/* On the heap, or it would watch itself. */
static struct {
    FILE *output;
    long blocks, written;
    unsigned char known[WATCHED], visits[SITES];
} *recorder;

static void tell_changes(void) {
    long size = _end - __data_start < WATCHED ? _end - __data_start : WATCHED;
    for (long start = 0; start < size; start += CHUNK) {
        long end = start + CHUNK < size ? start + CHUNK : size;
        if (memcmp(recorder->known + start, __data_start + start, end - start) == 0) continue;
        fputs("\036globals", recorder->output);
        for (long at = start; at < end; at++) {
            unsigned char byte = __data_start[at];
            if (byte == recorder->known[at]) continue;
            /* Zero is what a cell holds before anything is told of it. */
            recorder->written += fprintf(recorder->output, byte ? " %ld=%d" : " %ld=", at, byte);
            recorder->known[at] = byte;
        }
        recorder->written += fprintf(recorder->output, "\n") + sizeof "globals";
    }
}

void __sanitizer_cov_trace_pc(void) {
    unsigned long site = ((unsigned char *)__builtin_return_address(0) - __executable_start) % SITES;
    if (!recorder) {
        recorder = calloc(1, sizeof *recorder);
        recorder->output = fdopen(dup(STDOUT_FILENO), "w");
    }
    if (++recorder->blocks > MOST_BLOCKS || recorder->written > MOST_BYTES) _exit(0);
    if (recorder->visits[site] == VISITS_TOLD) return;
    recorder->visits[site]++;
    tell_changes();
    recorder->written += fprintf(recorder->output, "\036@%lx\n", site);
    fflush(recorder->output);
}

__attribute__((destructor)) static void tell_the_end(void) {
    tell_changes();
    fputs("\036@end\n", recorder->output);
    fflush(recorder->output);
}
