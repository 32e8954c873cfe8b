/** The contest's limits, its right answers and its strict format. */
@NullMarked
package maxtile.contest;

import org.jspecify.annotations.NullMarked;
