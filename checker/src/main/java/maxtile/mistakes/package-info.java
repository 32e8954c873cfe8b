/** Deliberately wrong solvers, one idea each. */
@NullMarked
package maxtile.mistakes;

import org.jspecify.annotations.NullMarked;
