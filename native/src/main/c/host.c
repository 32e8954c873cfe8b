/*
 * The machine's side of the native program, which takes the command's own arguments.
 * Nothing is printed until every answer is known, so until then the whole call can still be handed over to Java.
 */
#include "host.h"
#include "launcher.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    CONTEST_MOVES = 5,
    MOST_MOVES = 1000000,
    MOST_BYTES = 1 << 20,
    EXIT_STOPPED = 3,
    EXIT_OUR_FAULT = 4,

    /* Past so many moves, Java's threads win on a large board, and only a search that ends at once is worth a try. */
    CROSSOVER_MOVES = 15,
    DEEP_BUDGET_MILLIS = 2,

    /* After a second, Java would be showing its progress. */
    BUDGET_MILLIS = 950,

    /* A writer that pauses for longer may be waiting for an answer, which Java gives board by board. */
    PAUSE_MILLIS = 30,

    /* The heap, the table and what TeaVM keeps beside them. It does not look at whether it got them. */
    FEWEST_ADDRESSES = 512 << 20,
};

int maxtile_java_main(int count, char **words);

static char **arguments;
static int32_t moves = CONTEST_MOVES;
static char **files;
static int file_count;
static int inputs_read;

static char input[MOST_BYTES];
static size_t stdin_bytes;
static char output[MOST_BYTES];
static size_t output_bytes;

static int64_t deadline;
static volatile sig_atomic_t searching;
static sigset_t first_mask;

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

static size_t write_all(int descriptor, const char *bytes, size_t count) {
    size_t done = 0;
    for (ssize_t written; done < count && (written = write(descriptor, bytes + done, count - done)) > 0;) done += written;
    return done;
}

/* A file is wound back. For a pipe, a child writes what was read into a new one, and then copies the rest. */
static void give_back_stdin(void) {
    int ends[2];
    if (stdin_bytes == 0 || lseek(0, -(off_t)stdin_bytes, SEEK_CUR) >= 0) return;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        perror("maxtile");
        _exit(EXIT_OUR_FAULT);
    }
    if (child == 0) {
        close(ends[0]);
        close(1);
        close(2);
        ssize_t count = stdin_bytes;
        while (count > 0 && write_all(ends[1], input, count) == (size_t)count) count = read(0, input, sizeof input);
        _exit(0);
    }
    dup2(ends[0], 0);
    close(ends[0]);
    close(ends[1]);
}

void maxtile_hand_over(void) {
    searching = 0;
    maxtile_partner_dismiss();
    give_back_stdin();
    sigprocmask(SIG_SETMASK, &first_mask, NULL);
    launcher_become(arguments);
    perror("maxtile");
    _exit(EXIT_OUR_FAULT);
}

/*
 * While reading, Java exits at once. In a search it reports bounds, so it is started as one that has been stopped,
 * after the boards that have their answers.
 */
static void on_signal(int number) {
    (void)number;
    if (!searching) _exit(EXIT_STOPPED);
    char count[16];
    int answers = 0;
    for (size_t at = 0; at < output_bytes; at++) answers += output[at] == '\n';
    write_all(1, output, output_bytes);
    snprintf(count, sizeof count, "%d", answers);
    setenv("MAXTILE_STOPPED", count, 1);
    maxtile_hand_over();
}

static void on_broken_pipe(int number) { (void)number; }

static void catch_signal(int number, void (*handler)(int)) {
    if (signal(number, handler) == SIG_IGN) signal(number, SIG_IGN);
}

/* Only digits and white space, which TeaVM's library is known to treat as the JDK's does. */
static size_t read_plain(int descriptor, size_t *count) {
    struct pollfd waiting = {descriptor, POLLIN, 0};
    for (ssize_t got = 1; got > 0; *count += got) {
        if (*count == sizeof input - 1 || (*count > 0 && poll(&waiting, 1, PAUSE_MILLIS) <= 0)) maxtile_hand_over();
        got = read(descriptor, input + *count, sizeof input - 1 - *count);
        if (got < 0) maxtile_hand_over();
    }
    input[*count] = 0;
    if (strspn(input, "0123456789 \r\n") != *count) maxtile_hand_over();
    return *count;
}

static size_t read_file(const char *name) {
    struct stat facts;
    size_t count = 0;
    int descriptor = stat(name, &facts) == 0 && S_ISREG(facts.st_mode) ? open(name, O_RDONLY | O_CLOEXEC) : -1;
    /* On a Mac, /dev/stdin shares its place in the file with stdin. */
    if (descriptor < 0 || strncmp(name, "/dev/", 5) == 0) maxtile_hand_over();
    read_plain(descriptor, &count);
    close(descriptor);
    return count;
}

int32_t maxtile_next_input(void) {
    if (inputs_read == (file_count ? file_count : 1)) return -1;
    if (!file_count && isatty(0)) maxtile_hand_over();
    size_t count = file_count ? read_file(files[inputs_read]) : read_plain(0, &stdin_bytes);
    if (inputs_read++ == 0) deadline = now() + (moves <= CROSSOVER_MOVES ? BUDGET_MILLIS : DEEP_BUDGET_MILLIS) * 1000000;
    searching = 1;
    return count;
}

int32_t maxtile_input_byte(int32_t at) { return input[at]; }

int32_t maxtile_moves(void) { return moves; }

int64_t maxtile_nanos_left(void) {
    int64_t left = deadline - now();
    if (left <= 0) maxtile_hand_over();
    return left;
}

/* An answer has no more digits than its board had, but there may be many files. */
void maxtile_answer(int64_t tile) {
    size_t room = sizeof output - output_bytes;
    size_t length = snprintf(output + output_bytes, room, "%lld\n", (long long)tile);
    if (length >= room) maxtile_hand_over();
    output_bytes += length;
}

/* If nothing at all can be written, Java finds that too, and has the words for it. */
void maxtile_finish(void) {
    searching = 0;
    size_t written = write_all(1, output, output_bytes);
    if (written == 0) maxtile_hand_over();
    _exit(written == output_bytes ? 0 : EXIT_OUR_FAULT);
}

static int32_t parse_moves(const char *text) {
    size_t length = text ? strlen(text) : 0;
    if (length > 0 && strcmp(text, "unlimited") == 0) return INT32_MAX;
    if (length == 0 || length > 7 || strspn(text, "0123456789") != length || atoi(text) > MOST_MOVES) maxtile_hand_over();
    return atoi(text);
}

static void parse_arguments(char **words) {
    int has_moves = 0;
    if (*words && **words != '-' && strcmp(*words++, "solve") != 0) maxtile_hand_over();
    for (; *words; words++) {
        if (**words != '-') {
            files[file_count++] = *words;
        } else if (!has_moves++ && strncmp(*words, "--moves", 7) == 0 && ((*words)[7] == 0 || (*words)[7] == '=')) {
            moves = parse_moves((*words)[7] ? *words + 8 : *++words);
        } else {
            maxtile_hand_over();
        }
    }
}

int main(int count, char **words) {
    arguments = words + 1;
    sigprocmask(SIG_BLOCK, NULL, &first_mask);
    files = calloc(count, sizeof *files);
#ifdef __x86_64__
    /* The search is compiled for these, and this file is not. */
    if (!__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("avx2")) maxtile_hand_over();
#endif
    struct rlimit addresses;
    getrlimit(RLIMIT_AS, &addresses);
    if (addresses.rlim_cur < FEWEST_ADDRESSES || !launcher_allows_native()) maxtile_hand_over();
    parse_arguments(arguments);
    catch_signal(SIGINT, on_signal);
    catch_signal(SIGTERM, on_signal);
    catch_signal(SIGHUP, on_signal);
    catch_signal(SIGPIPE, on_broken_pipe);
    return maxtile_java_main(1, words);
}
