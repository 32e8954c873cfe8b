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

enum { LONGEST_NAME = 64 };

static char *in_library(const char *name) {
    static char path[PATH_MAX + LONGEST_NAME];
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX);
    while (length > 0 && path[length - 1] != '/') length--;
    strcpy(stpcpy(path + (length > 0 ? length : 0), "../lib/"), name);
    return path;
}

int launcher_allows_native(void) {
    const char *wish = getenv("MAXTILE_NATIVE");
    struct stat program, jar;
    if (getenv("MAXTILE_LAUNCHER")) return 1;
    if (wish && strcmp(wish, "0") == 0) return 0;
    return stat(in_library(PROGRAM_NAME), &program) == 0 && stat(in_library("maxtile.jar"), &jar) == 0 &&
           jar.st_mtime <= program.st_mtime;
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
