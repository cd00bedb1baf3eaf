import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;

/** A wrong solution, for stress to catch: it always goes for the nearest legion. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    int n = in.nextInt();
    int[] at = new int[2];
    List<int[]> legions = new ArrayList<>();
    for (int place = 0; place < n * n; place++) {
      int cell = in.nextInt();
      if (cell == 1) {
        legions.add(new int[] {place / n, place % n});
      } else if (cell == 2) {
        at = new int[] {place / n, place % n};
      }
    }
    int seconds = 0;
    while (!legions.isEmpty()) {
      int[] from = at;
      legions.sort(Comparator.comparingInt(legion -> distance(from, legion)));
      at = legions.remove(0);
      if ((from[0] + from[1] + at[0] + at[1]) % 2 == 1) {
        System.out.println("Shorei");
        return;
      }
      seconds += distance(from, at);
    }
    System.out.println("Undertaker\n" + seconds);
  }

  private static int distance(int[] a, int[] b) {
    return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  }
}
