import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

/** Breadth-first search from the exit, with Scanner and println as a first course teaches them. */
public class MazeRoute {
  static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  record Cell(int row, int column, Cell next) {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    boolean[][] open = new boolean[n][n];
    for (int i = 0; i < n * n; i++) {
      open[i / n][i % n] = in.nextInt() == 0;
    }
    Queue<Cell> queue = new LinkedList<>();
    Cell cell = new Cell(n - 1, n - 1, null);
    for (; cell.row + cell.column > 0; cell = queue.remove()) {
      for (int[] step : STEPS) {
        int r = cell.row + step[0];
        int c = cell.column + step[1];
        if (r >= 0 && r < n && c >= 0 && c < n && open[r][c]) {
          open[r][c] = false;
          queue.add(new Cell(r, c, cell));
        }
      }
    }
    for (; cell != null; cell = cell.next) {
      System.out.println(cell.row + " " + cell.column);
    }
  }
}
