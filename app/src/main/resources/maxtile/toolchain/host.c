/* Linked into a draft, and runs before it does. Each run is a fork that goes on to main. Hosts.java gives the protocol. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>

int maxtile_variant;

#if defined _WIN32 || (defined MAXTILE_FORKS && !MAXTILE_FORKS)
/* With no fork, each run is a process of its own. */
__attribute__((constructor(101))) static void choose(void) { maxtile_variant = atoi(getenv("MAXTILE_VARIANT")); }
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* The system's own function, since a program may have one of the same name. */
#define SYSTEM(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

/* Before the program's own constructors, which may read the input. Mach-O goes by the order of linking alone. */
#ifdef __APPLE__
#define FIRST __attribute__((constructor))
#else
#define FIRST __attribute__((constructor(101)))
#endif

static long most_output;

static void limit(int resource, rlim_t most) {
    struct rlimit both = {most, most};
    setrlimit(resource, &both);
}

static void become_run(int output, int millis) {
    struct itimerval timer = {{0, 0}, {millis / 1000, millis % 1000 * 1000}};
    SYSTEM(dup2)(SYSTEM(open)(getenv("MAXTILE_INPUT"), O_RDONLY), 0);
    SYSTEM(dup2)(output, 1);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, most_output);
    limit(RLIMIT_AS, 1 << 30);
    setitimer(ITIMER_PROF, &timer, NULL);
}

/* The standard streams are left untouched for the program, so this uses descriptors alone. */
static void answer(pid_t run, int output) {
    unsigned char printed[most_output];
    char line[2 * most_output + 64];
    struct rusage used;
    long length = 0, got;
    int status, end;
    while (length < most_output && (got = SYSTEM(read)(output, printed + length, most_output - length)) > 0) length += got;
    if (length == most_output) SYSTEM(kill)(run, SIGKILL);
    SYSTEM(close)(output);
    wait4(run, &status, 0, &used);
    end = sprintf(line, "%s %ld ",
                  status == 0 && length < most_output ? "ok" : WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF ? "stopped" : "failed",
                  (long)((used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000));
    for (long i = 0; i < length; i++) end += sprintf(line + end, "%02x", printed[i]);
    line[end++] = '\n';
    SYSTEM(write)(1, line, end);
}

FIRST static void serve(void) {
    char request[64] = {0};
    int millis, ends[2];
    most_output = atol(getenv("MAXTILE_MOST_OUTPUT"));
    while (SYSTEM(read)(0, request, sizeof request - 1) > 0 && sscanf(request, "%d %d", &maxtile_variant, &millis) == 2 && SYSTEM(pipe)(ends) == 0) {
        pid_t run = SYSTEM(fork)();
        if (run < 0) break;
        if (run == 0) {
            become_run(ends[1], millis);
            return;
        }
        SYSTEM(close)(ends[1]);
        answer(run, ends[0]);
    }
    _exit(0);
}
#endif
