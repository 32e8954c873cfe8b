/** Runs processes under limits, and cleans up after them. */
@NullMarked
package maxtile.process;

import org.jspecify.annotations.NullMarked;
