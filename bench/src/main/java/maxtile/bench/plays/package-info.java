/** The ways in which a winning play can look, and the searches that leave some of them out. */
@NullMarked
package maxtile.bench.plays;

import org.jspecify.annotations.NullMarked;
