package solve.cops;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Adjacency matrices for tests. */
public final class Maps {
  private Maps() {}

  /** Asks {@code joined} once for each pair, the lower corner first, in graph6 order. */
  public static boolean[][] where(int n, BiPredicate<Integer, Integer> joined) {
    boolean[][] a = new boolean[n][n];
    for (int v = 0; v < n; v++) {
      for (int u = 0; u < v; u++) {
        a[u][v] = joined.test(u, v);
        a[v][u] = a[u][v];
      }
    }
    return a;
  }

  public static boolean[][] path(int n) {
    return where(n, (u, v) -> v == u + 1);
  }

  public static boolean[][] cycle(int n) {
    return where(n, (u, v) -> v == u + 1 || v - u == n - 1);
  }

  public static void forAll(int n, Consumer<boolean[][]> action) {
    for (int bits = 0; bits < 1 << n * (n - 1) / 2; bits++) {
      int alleys = bits;
      action.accept(where(n, (u, v) -> (alleys >> v * (v - 1) / 2 + u & 1) == 1));
    }
  }

  /** Sparse, dense, banded or dismantlable, so that both sides often win. */
  public static boolean[][] random(int n, Random random) {
    int kind = random.nextInt(3);
    double density = random.nextDouble();
    int band = 1 + random.nextInt(n);
    if (kind < 2) {
      return where(
          n,
          (u, v) ->
              kind == 0 ? random.nextDouble() < density : v - u <= band && random.nextInt(20) > 0);
    }
    boolean[][] a = new boolean[n][n];
    for (int v = 1; v < n; v++) {
      int cover = random.nextInt(Math.max(0, v - 3), v);
      for (int u = 0; u < v; u++) {
        a[u][v] = u == cover || (a[cover][u] && random.nextDouble() < Math.sqrt(density));
        a[v][u] = a[u][v];
      }
    }
    return a;
  }

  public static String text(boolean[][] a) {
    StringBuilder text = new StringBuilder(a.length + "\n");
    for (boolean[] row : a) {
      for (int v = 0; v < a.length; v++) {
        text.append(row[v] ? '1' : '0').append(v + 1 < a.length ? ' ' : '\n');
      }
    }
    return text.toString();
  }

  public static List<Integer> steps(boolean[][] a, int from, boolean mayWait) {
    List<Integer> steps = new ArrayList<>();
    for (int to = 0; to < a.length; to++) {
      if (a[from][to] || (mayWait && to == from)) {
        steps.add(to);
      }
    }
    return steps;
  }
}
