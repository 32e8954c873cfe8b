/** From the boards that a program held while it ran to its first wrong step. */
@NullMarked
package maxtile.watch;

import org.jspecify.annotations.NullMarked;
