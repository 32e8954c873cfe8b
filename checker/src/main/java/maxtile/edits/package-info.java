/** The table of small edits: a text goes in, and edits of it come out. */
@NullMarked
package maxtile.edits;

import org.jspecify.annotations.NullMarked;
