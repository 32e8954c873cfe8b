/** A check's report as words, as JSON and as a page. No view runs a model or the solver. */
@NullMarked
package maxtile.report;

import org.jspecify.annotations.NullMarked;
