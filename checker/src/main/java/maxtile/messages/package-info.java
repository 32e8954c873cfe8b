/** Everything that the command says to a person, in English and Korean. */
@NullMarked
package maxtile.messages;

import org.jspecify.annotations.NullMarked;
