/** The boards that a program is tried on. */
@NullMarked
package maxtile.suite;

import org.jspecify.annotations.NullMarked;
