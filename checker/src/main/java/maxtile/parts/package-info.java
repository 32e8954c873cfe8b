/** Finds the blocks that move the board, runs each on its own, and writes right ones. */
@NullMarked
package maxtile.parts;

import org.jspecify.annotations.NullMarked;
