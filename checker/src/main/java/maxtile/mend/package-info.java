/** Mends a program part by part, and says what that shows of each. */
@NullMarked
package maxtile.mend;

import org.jspecify.annotations.NullMarked;
