/** The rules, written plainly: a board, a move, and where each tile goes. */
@NullMarked
package maxtile.board;

import org.jspecify.annotations.NullMarked;
