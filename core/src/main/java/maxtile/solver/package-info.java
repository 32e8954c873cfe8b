/** The exact search for the largest tile. */
@NullMarked
package maxtile.solver;

import org.jspecify.annotations.NullMarked;
