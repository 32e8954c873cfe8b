/** The site's Java compiler: javac and then TeaVM, both of them compiled to WebAssembly. */
@NullMarked
package maxtile.webjava;

import org.jspecify.annotations.NullMarked;
