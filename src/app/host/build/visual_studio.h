/* Stands in for the functions that only Visual Studio has. A flag gives each its real name. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* As scanf, but %c, %s and %[ are each followed by a size, which is dropped. */
static inline int tiltpop_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[12] = {0};
    const char *at = format;
    int count = 0;
    va_list list;
    va_start(list, format);
    while ((at = strchr(at, '%')) && count < 12) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLzjt");
        if (is_stored) to[count++] = va_arg(list, void *);
        if (is_stored && *at && strchr("cs[", *at)) (void)va_arg(list, unsigned);
        if (*at) at++;
    }
    va_end(list);
#define TILTPOP_TARGETS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return file ? fscanf(file, format, TILTPOP_TARGETS) : sscanf(text, format, TILTPOP_TARGETS);
}

static inline char *tiltpop_gets(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    if (!strchr(line, '\n')) (void)getchar();
    line[strcspn(line, "\n")] = 0;
    return line;
}

/* In C++ the size of an array may be left out. */
#define TILTPOP_SECOND(first, second, ...) second

#define tiltpop_scanf_s(...) tiltpop_scan(stdin, NULL, __VA_ARGS__)
#define tiltpop_fscanf_s(file, ...) tiltpop_scan(file, NULL, __VA_ARGS__)
#define tiltpop_sscanf_s(text, ...) tiltpop_scan(NULL, text, __VA_ARGS__)
#define tiltpop_printf_s printf
#define tiltpop_gets_s(line, ...) tiltpop_gets(line, TILTPOP_SECOND(0, ##__VA_ARGS__, sizeof(line), 0))
#define tiltpop_strcpy_s(to, ...) strcpy(to, TILTPOP_SECOND(__VA_ARGS__, __VA_ARGS__, 0))
#define tiltpop_fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) == NULL)
#define tiltpop_freopen_s(file, path, mode, old) ((*(file) = freopen(path, mode, old)) == NULL)

/* These keep a console open until a key is pressed, so one always has been. */
#define tiltpop_getch getchar
#define tiltpop_getche getchar
#define tiltpop_kbhit() 1
