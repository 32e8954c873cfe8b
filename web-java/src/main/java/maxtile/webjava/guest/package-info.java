/** What a Java program in the page runs with: its start, its streams, and what TeaVM's library lacks. */
@NullMarked
package maxtile.webjava.guest;

import org.jspecify.annotations.NullMarked;
