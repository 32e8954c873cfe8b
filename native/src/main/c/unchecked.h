/* What the search goes without. */
#include "runtime.h"

/* Java's checks of nulls and bounds. The JVM runs the same code with them, in every test. */
#define teavm_nullCheck(object) (object)
#define teavm_checkBounds(index, array) (index)
#define teavm_checkUpperBound(index, array) (index)
#define teavm_checkLowerBound(index) (index)

/* Every size here is a power of two, and each copy of an array would otherwise divide by one. */
#undef TEAVM_ALIGN
#define TEAVM_ALIGN(address, size) ((void *)(((uintptr_t)(address) + (size) - 1) & -(uintptr_t)(size)))

/* The collector: a call that fills the heap is long enough for the JVM. */
#define teavm_gc_gcStarted(full) maxtile_hand_over()

/* So no frame need be on the collector's list, and the compiler drops all that is stored in one. */
#undef TEAVM_ALLOC_STACK
#undef TEAVM_RELEASE_STACK
#define TEAVM_ALLOC_STACK(roots) struct { TeaVM_StackFrame header; void *data[roots]; } teavm_shadowStack
#define TEAVM_RELEASE_STACK
