/** Keeps edited copies of a program away from files, processes and the network. */
@NullMarked
package maxtile.fence;

import org.jspecify.annotations.NullMarked;
