/* Deals boards to a block of a C or C++ program, or logs its own, for Pass.java. Counts loops for LoopGuard.java. */
#include <stdio.h>
/* Only Clang needs a header for it, whose other names the program may have taken. */
#ifdef __clang__
#include <stdlib.h>
#define mt_exit exit
#else
#define mt_exit __builtin_exit
#endif
static int mt_size, mt_passes, mt_printed, mt_seed, mt_lowest, mt_gaps, mt_same, mt_any, mt_logs, mt_spins[4096];
static int mt_dice(int bound) {
    mt_seed = (mt_seed * 75 + 74) % 65537;
    return mt_seed / 7 % bound;
}
static void mt_begin(long long size) {
    if (size < 1 || size > 20) mt_exit(0);
    mt_size = size > 8 && mt_dice(4) ? 0 : (int) size;
    mt_lowest = size > 8 || mt_dice(3) ? 2 : 128 << 2 * mt_dice(2);
    mt_gaps = mt_dice(4);
    mt_same = 1;
    mt_any = 0;
    if (mt_size) mt_printed += printf("\n@%d", mt_size);
}
static void mt_log(long long size) {
    mt_logs = 1;
    printf("\n@%d", mt_size = (int) size);
}
static void mt_enter(int line) { mt_spins[line % 4096] = 0; }
static void mt_spin(int line) {
    if (++mt_spins[line % 4096] > 30000) printf("@!%d\n", line), mt_exit(0);
}
static void mt_key(long long value) {
    if (mt_size) mt_printed += printf("|%lld", value);
}
static int mt_cells(void) { return mt_size * mt_size; }
static int mt_row(int cell) { return cell / mt_size; }
static int mt_column(int cell) { return cell % mt_size; }
static void mt_see(long long from, long long to) {
    mt_same &= from == to;
    mt_any |= from != 0;
    if (!mt_passes) mt_seed = (mt_seed * 3 + (int) (from & 2047)) % 65537;
}
static int mt_copied(void) { return mt_same && mt_any ? mt_cells() : 0; }
static int mt_deal(void) { return mt_dice(5) < mt_gaps ? 0 : mt_lowest << mt_dice(mt_lowest < 512 ? 5 : 4) / 2; }
static void mt_show(long long tile) { mt_printed += printf(" %lld", tile); }
static void mt_start(void) {
    if (mt_size) printf(" >");
    fflush(stdout);
}
static void mt_end(void) {
    if (mt_size) printf("\n@=");
    fflush(stdout);
}
static void mt_done(void) {
    if (mt_size) printf(" .\n");
    fflush(stdout);
    if (mt_logs && ++mt_passes > 8000) mt_exit(1);
    if (!mt_logs && mt_size && (++mt_passes >= (mt_size == 4 ? 8 : 24) || mt_printed > 5000)) mt_exit(0);
}
