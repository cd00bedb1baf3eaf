package solve.cops;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import solve.format.Formats;

/**
 * Random graphs in every layout, read under every format: the result is that graph or a refusal.
 */
class EveryLayoutTest {
  private static final Map<String, Function<String, CityMap>> FORMATS =
      Map.of(
          "matrix", Formats::readMap,
          "edges", Formats::readEdgeList,
          "adjlist", Formats::readAdjacencyList,
          "dimacs", Formats::readDimacs,
          "graph6", Formats::readGraph6);

  /** A file, and the format that the manual names for it, if any. */
  private record Layout(String format, String text) {}

  private final Random random = new Random(7);
  private final List<int[]> pairs = new ArrayList<>();
  private boolean[][] alleys = {};
  private int n;

  @Test
  void noFileIsReadAsAnotherGraph() {
    for (int round = 0; round < 400; round++) {
      n = 3 + random.nextInt(8);
      double density = random.nextDouble();
      // A list of pairs cannot hold a corner with no alley.
      int[] tree = IntStream.range(0, n).map(v -> random.nextInt(Math.max(1, v))).toArray();
      alleys = Maps.where(n, (u, v) -> tree[v] == u || random.nextDouble() < density * density);
      pairs.clear();
      Maps.where(
          n,
          (u, v) ->
              alleys[u][v]
                  && pairs.add(random.nextBoolean() ? new int[] {u, v} : new int[] {v, u}));
      Collections.shuffle(pairs, random);
      layouts().forEach(layout -> FORMATS.keySet().forEach(format -> check(layout, format)));
    }
  }

  private void check(Layout layout, String format) {
    String story = "as " + format + ":\n" + layout.text;
    List<int[]> lines =
        layout.text.matches("[\\d\\s]+")
            ? layout
                .text
                .lines()
                .map(line -> Stream.of(line.split(" ")).mapToInt(Integer::parseInt).toArray())
                .toList()
            : List.of();
    try {
      CityMap read = FORMATS.get(format).apply(layout.text);
      assertTrue(
          read.equals(CityMap.of(n, alleys))
              || (!format.equals(layout.format) && isFaultless(lines, format)),
          story);
    } catch (IllegalArgumentException e) {
      assertTrue(
          !format.equals(layout.format) || (format.equals("adjlist") && mayStartWithASize(lines)),
          story + e);
    }
  }

  /** Whether lines of numbers also keep the rules of a format, by its definition. */
  private static boolean isFaultless(List<int[]> lines, String format) {
    if (lines.isEmpty()) {
      return false;
    }
    if (format.equals("edges")) {
      int[] rest = lines.stream().skip(1).flatMapToInt(IntStream::of).toArray();
      int[] size = lines.get(0);
      return size.length == 2
          && rest.length == 2 * size[1]
          && lines.stream().allMatch(line -> line.length % 2 == 0)
          && IntStream.of(rest).allMatch(corner -> corner <= size[0]);
    }
    List<Integer> heads = lines.stream().map(line -> line[0]).sorted().toList();
    List<Integer> all =
        lines.stream().flatMapToInt(IntStream::of).distinct().sorted().boxed().toList();
    return format.equals("adjlist") && heads.equals(all) && !hasItsSize(lines);
  }

  private static boolean hasItsSize(List<int[]> lines) {
    return lines.get(0).length <= 2
        && lines.get(0)[0] == lines.stream().skip(1).flatMapToInt(IntStream::of).distinct().count()
        && (lines.get(0).length == 1 || lines.get(0)[1] == lines.size() - 1);
  }

  private static boolean mayStartWithASize(List<int[]> lines) {
    return !lines.isEmpty()
        && lines.get(0).length <= 2
        && lines.get(0)[0] >= lines.stream().skip(1).flatMapToInt(IntStream::of).distinct().count();
  }

  private List<Layout> layouts() {
    String size = n + " " + pairs.size() + "\n";
    String matrix = Maps.text(alleys);
    return List.of(
        new Layout("matrix", matrix),
        new Layout("matrix", matrix.substring(matrix.indexOf('\n') + 1)),
        new Layout("graph6", Formats.writeGraph6(CityMap.of(n, alleys))),
        new Layout("edges", size + pairs("%d %d\n", 0)),
        new Layout("edges", size + pairs("%d %d\n", 1)),
        new Layout("edges", "Graph 1, order " + n + ".\n" + size + pairs("%d %d  ", 0) + "\n"),
        new Layout("dimacs", "c a\np edge " + size + pairs("e %d %d\n", 1)),
        new Layout("dimacs", "p tw " + size + pairs("%d %d\n", 1)),
        new Layout("adjlist", pairs("%d %d\n", random.nextInt(2))),
        new Layout("adjlist", pairs("%d %d {'weight': %d}\n", 0)),
        new Layout("adjlist", lists("%d%s\n", 0, false)),
        new Layout("adjlist", lists("%d%s\n", 1, true)),
        new Layout("adjlist", lists("%d:%s\n", 1, false)),
        new Layout("adjlist", n + "\n" + lists("%d :%s;\n", 0, true)),
        new Layout("adjlist", "Graph 1, order " + n + ".\n" + lists("%d :%s;\n", 0, true)),
        new Layout("", size + pairs("%d %d %d\n", random.nextInt(2))),
        new Layout("", pairs("%d %d %d\n", 0)),
        new Layout("", pairs("%d %d %d %d\n", 1)),
        new Layout("", size.replace(' ', '\n') + pairs("%d %d\n", random.nextInt(2))),
        new Layout("", n + "\n" + lists("%d%s\n", 0, true)),
        new Layout("", size + lists("%2$s\n", 1, true).replaceAll("(?m)^ ", "")),
        new Layout(
            "",
            "%%MatrixMarket matrix coordinate pattern symmetric\n"
                + n
                + " "
                + size
                + pairs("%d %d\n", 1)));
  }

  /** The form takes the two corners, and may take a weight and a time. */
  private String pairs(String form, int first) {
    return pairs.stream()
        .map(
            pair ->
                form.formatted(
                    pair[0] + first, pair[1] + first, random.nextInt(9), random.nextInt(9)))
        .collect(Collectors.joining());
  }

  private String lists(String form, int first, boolean fromBothEnds) {
    StringBuilder text = new StringBuilder();
    for (int u = 0; u < n; u++) {
      StringBuilder list = new StringBuilder();
      for (int v = fromBothEnds ? 0 : u; v < n; v++) {
        list.append(alleys[u][v] ? " " + (v + first) : "");
      }
      text.append(form.formatted(u + first, list));
    }
    return text.toString();
  }
}
