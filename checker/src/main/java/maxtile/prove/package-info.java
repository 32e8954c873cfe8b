/** Takes a text that anyone proposes: confirms it, trims it to what boards need, and splits it into faults. */
@NullMarked
package maxtile.prove;

import org.jspecify.annotations.NullMarked;
