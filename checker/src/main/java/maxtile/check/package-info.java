/** One check from end to end: find, name, shrink, explain, mend. */
@NullMarked
package maxtile.check;

import org.jspecify.annotations.NullMarked;
