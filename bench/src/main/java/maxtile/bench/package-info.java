/** Benchmarks of whole processes. They run from the root of the project. */
@NullMarked
package maxtile.bench;

import org.jspecify.annotations.NullMarked;
