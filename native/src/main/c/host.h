/* What the Java of the native program imports. Main.java, Partner.java and Bits.java say what each does. */
#include <locale.h>
#include <pwd.h>
#include <stdint.h>

/* Nothing here needs what TeaVM asks of these. The first is slow, and the second cannot be linked statically. */
#define setlocale(category, name)
#define getpwuid(user) NULL

int32_t maxtile_moves(void);
int32_t maxtile_next_input(void);
int32_t maxtile_input_byte(int32_t at);
int64_t maxtile_nanos_left(void);
void maxtile_answer(int64_t tile);
void maxtile_finish(void);
void maxtile_hand_over(void);

void maxtile_partner_start(void);
int32_t maxtile_partner_takes_next_branch(void);
int32_t maxtile_partner_meet(int32_t has_made_it, int32_t was_stopped);
void maxtile_partner_dismiss(void);

static inline int32_t maxtile_count(int64_t word) { return __builtin_popcountll(word); }
static inline int32_t maxtile_leading_zeros(int64_t word) { return word ? __builtin_clzll(word) : 64; }
static inline int32_t maxtile_trailing_zeros(int64_t word) { return word ? __builtin_ctzll(word) : 64; }
static inline int64_t maxtile_reverse_bytes(int64_t word) { return __builtin_bswap64(word); }
