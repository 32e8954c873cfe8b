/** For each language: find the tools, build, run, and attach the recorder. */
@NullMarked
package maxtile.toolchain;

import org.jspecify.annotations.NullMarked;
