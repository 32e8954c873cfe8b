/** Runs in the JVM of the program that is checked, beside its classes. */
@NullMarked
package maxtile.toolchain.guest;

import org.jspecify.annotations.NullMarked;
