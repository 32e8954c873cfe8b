/** One check: find a failure, name its mistake, shrink its board and watch the program on it. */
@NullMarked
package maxtile.diagnosis;

import org.jspecify.annotations.NullMarked;
