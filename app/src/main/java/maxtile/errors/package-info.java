/** What ends a command early, by whose fault it is. */
@NullMarked
package maxtile.errors;

import org.jspecify.annotations.NullMarked;
