import java.util.Scanner;

/** A recursive flood fill, which goes a million calls deep on the largest tests. */
public class PondCount {
  static int rows;
  static int columns;
  static char[][] field;

  static void drain(int row, int column) {
    field[row][column] = '.';
    for (int r = row - 1; r <= row + 1; r++) {
      for (int c = column - 1; c <= column + 1; c++) {
        if (r >= 0 && r < rows && c >= 0 && c < columns && field[r][c] == 'W') {
          drain(r, c);
        }
      }
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    rows = in.nextInt();
    columns = in.nextInt();
    field = new char[rows][];
    for (int row = 0; row < rows; row++) {
      field[row] = in.next().toCharArray();
    }
    int ponds = 0;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (field[row][column] == 'W') {
          drain(row, column);
          ponds++;
        }
      }
    }
    System.out.println(ponds);
  }
}
