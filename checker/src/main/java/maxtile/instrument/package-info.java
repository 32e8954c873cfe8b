/** Puts a recorder's calls into a copy of a C or C++ source. It parses only as far as statements and declarations. */
@NullMarked
package maxtile.instrument;

import org.jspecify.annotations.NullMarked;
