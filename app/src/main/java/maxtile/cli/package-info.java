/** The command line: flags, exit codes and what is printed. */
@NullMarked
package maxtile.cli;

import org.jspecify.annotations.NullMarked;
