/** Finds the students in a download, and the solution of each. It runs nothing. */
@NullMarked
package maxtile.roster;

import org.jspecify.annotations.NullMarked;
