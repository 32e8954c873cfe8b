/** The site's engine: the checker and the library, compiled to WasmGC and run in a worker. */
@NullMarked
package maxtile.web;

import org.jspecify.annotations.NullMarked;
