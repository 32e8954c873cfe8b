/** Runs many edited texts on boards, quickly. It gives no verdict. */
@NullMarked
package maxtile.trial;

import org.jspecify.annotations.NullMarked;
