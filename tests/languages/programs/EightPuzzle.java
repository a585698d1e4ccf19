import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

/** Breadth-first search over boards as strings. */
public class EightPuzzle {
  static final String GOAL = "12345678x";
  static final int[] DOWN = {-1, 1, 0, 0};
  static final int[] RIGHT = {0, 0, -1, 1};

  public static void main(String[] args) {
    String start = new Scanner(System.in).nextLine().replace(" ", "");
    Map<String, String> route = new HashMap<>(Map.of(start, ""));
    Queue<String> queue = new ArrayDeque<>(route.keySet());
    while (!queue.isEmpty() && !route.containsKey(GOAL)) {
      String board = queue.remove();
      int gap = board.indexOf('x');
      for (int move = 0; move < 4; move++) {
        int r = gap / 3 + DOWN[move];
        int c = gap % 3 + RIGHT[move];
        if (r < 0 || r > 2 || c < 0 || c > 2) {
          continue;
        }
        char[] cells = board.toCharArray();
        cells[gap] = cells[r * 3 + c];
        cells[r * 3 + c] = 'x';
        String moved = new String(cells);
        if (!route.containsKey(moved)) {
          route.put(moved, route.get(board) + "udlr".charAt(move));
          queue.add(moved);
        }
      }
    }
    System.out.println(route.getOrDefault(GOAL, "unsolvable"));
  }
}
