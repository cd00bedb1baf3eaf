package solve.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Times the cop numbers of the textbook's graphs, and their certificates, under the classic rules.
 */
final class CopNumbers {
  private static final String SOLVE = "./solve cops --format edges --robber-may-wait --cop-number";

  /** The natural one, and then shuffles. */
  private static final int NUMBERINGS = 4;

  private CopNumbers() {}

  static void textbook() throws IOException {
    Table table =
        new Table(
            "Cop numbers, the slowest of " + NUMBERINGS + " numberings", "Quickest, or no proof");
    List<Integer> pairs =
        IntStream.range(0, 32).filter(set -> Integer.bitCount(set) == 2).boxed().toList();
    time(table, "Petersen", 3, graph(10, (u, v) -> (pairs.get(u) & pairs.get(v)) == 0));
    time(table, "6-cube", 4, cube(6));
    time(table, "Plane of order 3", 4, plane(13, 0, 1, 3, 9));
    time(table, "Plane of order 5", 6, plane(31, 0, 1, 3, 8, 12, 18));
    time(table, "Plane of order 7", 8, plane(57, 0, 1, 3, 13, 32, 36, 43, 52));
    time(
        table,
        "Hoffman-Singleton",
        7,
        graph(
            50,
            (u, v) ->
                u / 5 == v / 5
                    ? Math.min(v - u, 5 - v + u) == (u < 25 ? 1 : 2)
                    : u < 25 && v >= 25 && (u / 5 * (v / 5 - 5) + u) % 5 == v % 5));
    time(table, "8-cube", 5, cube(8));
    time(table, "6x6x6 torus", 4, product(true, 6, 6, 6));
    time(table, "5x6x7 torus", 4, product(true, 5, 6, 7));
    time(table, "4x4x4x4 grid", 3, product(false, 4, 4, 4, 4));
    time(table, "36x41 grid", 2, product(false, 36, 41));
    time(table, "28x28 torus", 3, product(true, 28, 28));
    Run stopped = Run.of(SOLVE + " --time-limit 3", Benchmark.save(cube(10).apply(1)));
    table.addEnding("10-cube in 3 s: " + stopped.output().strip(), stopped, 3);
  }

  /** Reports the slowest of a graph's numberings, and the certificate for that one. */
  private static void time(Table table, String name, int number, IntFunction<String> graph)
      throws IOException {
    NavigableMap<Double, Integer> byTime = new TreeMap<>();
    List<Run> runs = new ArrayList<>();
    int repeats = graph.apply(0).length() < 10_000 ? 3 : 1;
    for (int numbering = 0; numbering < NUMBERINGS; numbering++) {
      runs.add(Run.inTurn(repeats, Benchmark.save(graph.apply(numbering)), SOLVE).get(0));
      runs.get(numbering).expect(number + "\n", name);
      byTime.put(runs.get(numbering).millis(), numbering);
    }
    int slowest = byTime.lastEntry().getValue();
    table.add(name, runs.get(slowest), runs.get(byTime.firstEntry().getValue()));
    Path input = Benchmark.save(graph.apply(slowest));
    Run proof = Run.inTurn(repeats, input, SOLVE + " --proof").get(0);
    table.add("--proof, " + proof.output().length() + " bytes", proof, runs.get(slowest));
    table.addAlone("--verify", Proofs.verify(SOLVE.replace("./solve ", ""), input, proof.output()));
  }

  private static IntFunction<String> cube(int dimension) {
    return graph(1 << dimension, (u, v) -> Integer.bitCount(u ^ v) == 1);
  }

  /** A product of paths, or of cycles, with these lengths. */
  private static IntFunction<String> product(boolean wraps, int... lengths) {
    return graph(
        IntStream.of(lengths).reduce(1, Math::multiplyExact),
        (u, v) -> {
          int distance = 0;
          int place = 1;
          for (int length : lengths) {
            int apart = Math.abs(u / place % length - v / place % length);
            distance += wraps ? Math.min(apart, length - apart) : apart;
            place *= length;
          }
          return distance == 1;
        });
  }

  /** Its incidence graph, from a perfect difference set. */
  private static IntFunction<String> plane(int points, Integer... differences) {
    return graph(
        2 * points,
        (u, v) -> u < points && v >= points && List.of(differences).contains((v - u) % points));
  }

  /** Returns the edge list in each numbering. Numbering 0 is the natural one. */
  private static IntFunction<String> graph(int corners, BiPredicate<Integer, Integer> joined) {
    return numbering -> edgeList(corners, joined, numbering);
  }

  private static String edgeList(int corners, BiPredicate<Integer, Integer> joined, int numbering) {
    List<Integer> label = new ArrayList<>(IntStream.range(0, corners).boxed().toList());
    if (numbering > 0) {
      Collections.shuffle(label, new Random(Benchmark.SEED + numbering - 1));
    }
    List<String> alleys = new ArrayList<>();
    for (int v = 0; v < corners; v++) {
      for (int u = 0; u < v; u++) {
        if (joined.test(u, v)) {
          alleys.add(label.get(u) + " " + label.get(v) + "\n");
        }
      }
    }
    return corners + " " + alleys.size() + "\n" + String.join("", alleys);
  }
}
