/** Reads the log of a program's blocks in a real run, and says where that run parts from the rules. */
@NullMarked
package maxtile.watch;

import org.jspecify.annotations.NullMarked;
