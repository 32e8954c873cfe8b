/** Searches small edits of a program's text for one that makes it pass: generate-and-validate repair. */
@NullMarked
package maxtile.mend;

import org.jspecify.annotations.NullMarked;
