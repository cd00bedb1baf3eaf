package solve.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Times the game of several cops. */
final class Teams {
  private static final String SOLVE = "./solve cops --format graph6 --robber-may-wait";
  private static final String PEER = "target/bench/cop_number wait";

  private Teams() {}

  static void census() throws IOException {
    Run graphs = Run.of("nauty-geng -qc 10", Benchmark.save(""));
    graphs.expect(graphs.output(), "nauty-geng, which this group needs,");
    Path input = Benchmark.save(graphs.output());
    Table table = new Table("All connected graphs on 10 corners", "C++ cop number");
    for (boolean classic : List.of(true, false)) {
      String solve = classic ? SOLVE : SOLVE.replace("may-wait", "must-move");
      String number = solve + " --cop-number";
      List<Run> runs =
          Run.inTurn(1, input, number, solve, classic ? PEER : PEER.replace(" wait", ""));
      runs.get(0).expect(runs.get(2).output(), "the census");
      String rules = classic ? ", classic" : ", the contest's rules";
      table.add("--cop-number" + rules, runs.get(0), runs.get(2));
      table.add("one cop" + rules, runs.get(1), runs.get(2));
    }
  }

  static void largeGames() throws IOException {
    Table table = new Table("Several cops, classic rules", "C++");
    for (int[] shape : new int[][] {{27, 6}, {28, 8}, {29, 11}}) {
      List<Run> runs =
          Run.inTurn(
              3, Benchmark.save(petersen(shape[0], shape[1])), SOLVE + " --cop-number", PEER);
      String work = "--cop-number, GP(" + shape[0] + "," + shape[1] + ")";
      runs.get(0).expect(runs.get(1).output(), work);
      table.add(work, runs.get(0), runs.get(1));
    }
    for (int[] game : new int[][] {{3, 200, 1}, {4, 100, 2}}) {
      Path input = Benchmark.save(cubic(game[1]));
      String command =
          "env SOLVE_JAVA_OPTS=-Xmx"
              + game[2]
              + "g ./solve cops --format edges --robber-may-wait --cops ";
      Run run = Run.of(command + game[0], input);
      table.addAlone(
          game[0] + " cops, cubic, " + game[1] + " corners: " + run.output().strip(), run);
    }
  }

  /** The generalised Petersen graph, in graph6. */
  private static String petersen(int ring, int skip) {
    StringBuilder bits = new StringBuilder();
    for (int v = 1; v < 2 * ring; v++) {
      for (int u = 0; u < v; u++) {
        int step = u < ring ? 1 : skip;
        boolean joined =
            u / ring == v / ring ? v - u == step || v - u == ring - step : v - u == ring;
        bits.append(joined ? '1' : '0');
      }
    }
    bits.append("00000");
    StringBuilder text = new StringBuilder().append((char) ('?' + 2 * ring));
    for (int from = 0; from + 6 <= bits.length(); from += 6) {
      text.append((char) ('?' + Integer.parseInt(bits.substring(from, from + 6), 2)));
    }
    return text + "\n";
  }

  /** Pairs up three ends of each corner at random, until there is no loop and no double alley. */
  private static String cubic(int corners) {
    Random random = new Random(Benchmark.SEED);
    List<Integer> ends =
        new ArrayList<>(IntStream.range(0, 3 * corners).mapToObj(end -> end / 3).toList());
    Set<String> alleys = new TreeSet<>();
    while (alleys.size() < ends.size() / 2) {
      alleys.clear();
      Collections.shuffle(ends, random);
      for (int end = 0; end < ends.size(); end += 2) {
        int u = ends.get(end);
        int v = ends.get(end + 1);
        if (u != v) {
          alleys.add(Math.min(u, v) + " " + Math.max(u, v) + "\n");
        }
      }
    }
    return corners + " " + alleys.size() + "\n" + String.join("", alleys);
  }
}
