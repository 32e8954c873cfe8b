/* A draft asks wasm.js which of its variants to run. */
#ifdef __cplusplus
extern "C"
#endif
int maxtile_chosen(void);

static int maxtile_variant;

__attribute__((constructor(101))) static void maxtile_choose(void) { maxtile_variant = maxtile_chosen(); }
