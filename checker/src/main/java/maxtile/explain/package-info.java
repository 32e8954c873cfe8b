/** From all the evidence about a failure to findings that agree with each other. */
@NullMarked
package maxtile.explain;

import org.jspecify.annotations.NullMarked;
