/** Builds someone's program, runs it on chosen boards, and shrinks and explains a failure. */
@NullMarked
package maxtile.check;

import org.jspecify.annotations.NullMarked;
