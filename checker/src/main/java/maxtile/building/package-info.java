/** What the command and the site share in building a source: flags, warnings and hints. */
@NullMarked
package maxtile.building;

import org.jspecify.annotations.NullMarked;
