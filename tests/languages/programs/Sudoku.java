import java.util.Scanner;

/** Backtracking that fills the blank with the fewest candidates first. */
public class Sudoku {
  final char[] grid;
  final boolean[][] inRow = new boolean[9][10];
  final boolean[][] inColumn = new boolean[9][10];
  final boolean[][] inBox = new boolean[9][10];

  Sudoku(String line) {
    grid = line.toCharArray();
  }

  static int boxOf(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
  }

  void mark(int cell, int digit, boolean used) {
    inRow[cell / 9][digit] = used;
    inColumn[cell % 9][digit] = used;
    inBox[boxOf(cell)][digit] = used;
    grid[cell] = used ? (char) ('0' + digit) : '.';
  }

  boolean fits(int cell, int digit) {
    return !inRow[cell / 9][digit] && !inColumn[cell % 9][digit] && !inBox[boxOf(cell)][digit];
  }

  int tightestBlank() {
    int best = -1;
    int fewest = 10;
    for (int cell = 0; cell < 81; cell++) {
      if (grid[cell] != '.') {
        continue;
      }
      int count = 0;
      for (int digit = 1; digit <= 9; digit++) {
        count += fits(cell, digit) ? 1 : 0;
      }
      if (count < fewest) {
        fewest = count;
        best = cell;
      }
    }
    return best;
  }

  boolean solve() {
    int cell = tightestBlank();
    if (cell < 0) {
      return true;
    }
    for (int digit = 1; digit <= 9; digit++) {
      if (fits(cell, digit)) {
        mark(cell, digit, true);
        if (solve()) {
          return true;
        }
        mark(cell, digit, false);
      }
    }
    return false;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (String line = in.next(); !line.equals("end"); line = in.next()) {
      Sudoku puzzle = new Sudoku(line);
      for (int cell = 0; cell < 81; cell++) {
        if (line.charAt(cell) != '.') {
          puzzle.mark(cell, line.charAt(cell) - '0', true);
        }
      }
      puzzle.solve();
      System.out.println(puzzle.grid);
    }
  }
}
