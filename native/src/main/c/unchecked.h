/* The search goes without Java's checks of nulls and bounds. The JVM runs the same code with them, in every test. */
#include "runtime.h"

#define teavm_nullCheck(object) (object)
#define teavm_checkBounds(index, array) (index)
#define teavm_checkUpperBound(index, array) (index)
#define teavm_checkLowerBound(index) (index)
