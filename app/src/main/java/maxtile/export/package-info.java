/** Test data in the layouts that judges import. */
@NullMarked
package maxtile.export;

import org.jspecify.annotations.NullMarked;
