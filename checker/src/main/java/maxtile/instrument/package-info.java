/**
 * Puts a recorder's calls into a copy of a C or C++ source. It reads types itself, and takes the statements from the
 * parser.
 */
@NullMarked
package maxtile.instrument;

import org.jspecify.annotations.NullMarked;
