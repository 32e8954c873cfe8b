/*
 * A launcher that starts this program names itself in MAXTILE_LAUNCHER. Without that, the program is an archive's
 * bin/maxtile, and makes the launcher's decisions itself.
 */
#include "launcher.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum { LONGEST_NAME = 64 };

static const char *own_path(void) {
#ifdef __APPLE__
    static char path[PATH_MAX];
    uint32_t room = sizeof path;
    _NSGetExecutablePath(path, &room);
    return path;
#else
    return "/proc/self/exe";
#endif
}

static char *in_library(const char *name) {
    static char path[PATH_MAX + LONGEST_NAME];
    char *slash = realpath(own_path(), path) ? strrchr(path, '/') : NULL;
    strcpy(stpcpy(slash ? slash + 1 : path, "../lib/"), name);
    return path;
}

int launcher_allows_native(void) {
    const char *wish = getenv("MAXTILE_NATIVE");
    struct stat program, jar;
    if (getenv("MAXTILE_LAUNCHER")) return 1;
    if (wish && strcmp(wish, "0") == 0) return 0;
    return stat(own_path(), &program) == 0 && stat(in_library("maxtile.jar"), &jar) == 0 && jar.st_mtime <= program.st_mtime;
}

void launcher_become(char **arguments) {
    size_t count = 0;
    while (arguments[count]) count++;
    char *named = getenv("MAXTILE_LAUNCHER");
    char *words[count + 3];
    words[0] = "sh";
    words[1] = named ? named : in_library("maxtile.sh");
    memcpy(words + 2, arguments, (count + 1) * sizeof *words);
    unsetenv("MAXTILE_LAUNCHER");
    setenv("MAXTILE_NATIVE", "0", 1);
    execv("/bin/sh", words);
}
