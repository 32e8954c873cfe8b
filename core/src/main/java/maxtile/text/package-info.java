/** Reads boards from text, as people paste and save them. */
@NullMarked
package maxtile.text;

import org.jspecify.annotations.NullMarked;
