import java.time.Duration;
import maxtile.board.Board;
import maxtile.solver.Solution;
import maxtile.solver.Solver;

public class Example {
    public static void main(String[] args) {
        Board board = Board.of(new int[][] {{2, 2, 4}, {0, 8, 0}, {16, 0, 0}});
        Solver solver = new Solver().withTimeLimit(Duration.ofSeconds(10));
        Solution solution = solver.solve(board, 5);
        System.out.println(solution.best() + " by " + solution.moves() + ", proven: " + solution.proven());
    }
}
