/** A program's text as tokens and statements, in all five languages. It is read leniently, and never refused. */
@NullMarked
package maxtile.source;

import org.jspecify.annotations.NullMarked;
