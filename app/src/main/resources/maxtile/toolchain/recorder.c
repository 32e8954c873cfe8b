/* Copies a C or C++ program's grids and lines as it runs. Recorder.java gives the format. Compiles as either. */
#ifndef __wasi__
#include <setjmp.h>
#include <signal.h>
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "recorder.h"

enum { MOST_SIDE = 22, MOST_VALUES = MOST_SIDE * (MOST_SIDE + 1), MOST_IDS = 1024, MOST_STACKED = 12, MOST_BYTES = 24 << 20 };

/* No cell holds this, so it can mark the end of a row. */
static const long long ROW_END = -(1LL << 62);

struct Values {
    int count;
    long long values[MOST_VALUES];
};

static FILE *trace;
static int size;
static long events_left;
static long bytes_left = MOST_BYTES;

static const char *place_name;
static int place_index;
static struct Values **place_last;
static struct Values grid;
static struct Values *last_grids[MOST_IDS][MOST_STACKED + 1];

#ifdef __wasi__
/* There are no signals here, and all memory below its end can be read. */
#define READABLE(pointer) ((unsigned long)(pointer) / 65536 < __builtin_wasm_memory_size(0))
#define UNTIL_A_FAULT 1
static int reading;
static void catch_faults(void) {}
#else
/* A pointer may be wild, or reach less far than a board does. Reading through it then ends early, here. */
#define READABLE(pointer) 1
#define UNTIL_A_FAULT setjmp(unreadable) == 0
static jmp_buf unreadable;
static volatile sig_atomic_t reading;

static void on_fault(int number);

static void catch_faults(void) {
#ifdef _WIN32
    signal(SIGSEGV, on_fault);
#else
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = on_fault;
    action.sa_flags = SA_NODEFER;
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
#endif
}

static void on_fault(int number) {
    if (reading) {
        catch_faults();
        longjmp(unreadable, 1);
    }
    fflush(trace);
    _Exit(128 + number);
}
#endif

static void finish(void) {
    fputs("e\n", trace);
    fflush(trace);
}

int maxtile_size(void) {
    if (!trace) {
        trace = fopen("maxtile.trace", "wb");
        size = atoi(getenv("MAXTILE_SIZE"));
        events_left = atol(getenv("MAXTILE_EVENTS"));
        catch_faults();
        atexit(finish);
    }
    return size;
}

static void count_event(void) {
    if (--events_left <= 0 || bytes_left <= 0) {
        fflush(trace);
        _Exit(0);
    }
}

void maxtile_place(int id, const char *name, int index) {
    maxtile_size();
    place_name = name;
    place_index = index;
    place_last = &last_grids[id % MOST_IDS][index + 1];
    grid.count = 0;
}

void maxtile_cell(long long value) {
    if (grid.count < MOST_VALUES) grid.values[grid.count++] = value;
}

void maxtile_end_row(void) { maxtile_cell(ROW_END); }

void maxtile_end_grid(void) {
    size_t bytes = sizeof grid.values[0] * (size_t)grid.count;
    if (!*place_last) *place_last = (struct Values *)calloc(1, sizeof grid);
    if (!*place_last || grid.count == 0) return;
    if ((*place_last)->count == grid.count && memcmp((*place_last)->values, grid.values, bytes) == 0) return;
    (*place_last)->count = grid.count;
    memcpy((*place_last)->values, grid.values, bytes);
    fprintf(trace, "g %s", place_name);
    if (place_index >= 0) fprintf(trace, "[%d]", place_index);
    for (int i = 0; i < grid.count - 1; i++) {
        bytes_left -= grid.values[i] == ROW_END ? fprintf(trace, "/") : fprintf(trace, " %lld", grid.values[i]);
    }
    fputc('\n', trace);
}

static long at_most(long count, long most) { return count < 0 || count > most ? most : count; }

/* Rows lie row_bytes apart, or if that is 0, wherever the pointers at start say. */
static void copy(const char *start, long rows, long row_bytes, long columns, long cell_bytes) {
    static int whole_rows_end;
    whole_rows_end = 0;
    reading = 1;
    if (UNTIL_A_FAULT) {
        for (long row = 0; row < rows; row++) {
            const char *cell = row_bytes ? start + row * row_bytes : ((const char *const *)(const void *)start)[row];
            if (!READABLE(cell)) break;
            for (long column = 0; column < columns; column++, cell += cell_bytes) {
                const void *at = cell;
                maxtile_cell(cell_bytes == 8 ? *(const long long *)at : cell_bytes == 4 ? *(const int *)at : *(const unsigned short *)at);
            }
            maxtile_end_row();
            whole_rows_end = grid.count;
        }
    }
    reading = 0;
    grid.count = whole_rows_end;
    maxtile_end_grid();
}

void maxtile_flat(const volatile void *cells, long count, long cell_bytes) {
    long side = size + 2;
    long taken = count < 0 ? size * size + 1 : at_most(count, side * side);
    if (taken >= size * size) copy((const char *)cells, 1, 1, taken, cell_bytes);
}

void maxtile_grid(const volatile void *cells, long rows, long row_bytes, long cell_bytes) {
    long columns = at_most(row_bytes / cell_bytes, size + 2);
    if (columns >= size && at_most(rows, size) == size) copy((const char *)cells, at_most(rows, size + 2), row_bytes, columns, cell_bytes);
}

void maxtile_rows(const volatile void *pointers, long rows, long cell_bytes) {
    copy((const char *)pointers, at_most(rows, size + 1), 0, size + 1, cell_bytes);
}

int maxtile_enter(const char *function) {
    maxtile_size();
    fprintf(trace, "c %s\n", function);
    count_event();
    return 0;
}

void maxtile_line(int line) {
    maxtile_size();
    fprintf(trace, "l %d\n", line);
    count_event();
}

void maxtile_leave(int *frame) {
    (void)frame;
    fputs("r\n", trace);
    count_event();
}
