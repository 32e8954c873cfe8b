/** Shows a play, as text or as a page. */
@NullMarked
package maxtile.replay;

import org.jspecify.annotations.NullMarked;
