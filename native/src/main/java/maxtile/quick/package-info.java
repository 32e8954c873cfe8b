/** The native program's entry point. The machine's side of it is in src/main/c. */
@NullMarked
package maxtile.quick;

import org.jspecify.annotations.NullMarked;
