package solve.cops;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static solve.Command.answered;
import static solve.Command.pipe;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Command;
import solve.cops.io.Graph6Reader;
import solve.format.Formats;

class GraphFormatsTest {
  private static String graph6(boolean[][] a) {
    int n = a.length;
    StringBuilder bits = new StringBuilder();
    bits.append(n < 63 ? "" : "111111")
        .append(Integer.toBinaryString(n | 1 << (n < 63 ? 6 : 18)).substring(1));
    Maps.where(n, (u, v) -> bits.append(a[u][v] ? '1' : '0').isEmpty());
    bits.append("00000");
    return IntStream.range(0, bits.length() / 6)
        .mapToObj(
            at -> Character.toString(63 + Integer.parseInt(bits.substring(6 * at, 6 * at + 6), 2)))
        .collect(Collectors.joining("", "", "\n"));
  }

  private static String edges(boolean[][] a) {
    List<String> lines = new ArrayList<>();
    Maps.where(a.length, (u, v) -> a[u][v] && lines.add(v + " " + u + "\n"));
    return a.length + " " + lines.size() + "\n" + String.join("", lines);
  }

  @Test
  void allFormatsGiveTheSameMap() {
    Random random = new Random(1);
    for (int n : new int[] {1, 2, 3, 4, 5, 9, 62, 63, 64, 130}) {
      boolean[][] a = Maps.random(n, random);
      assertEquals(graph6(a), Formats.writeGraph6(CityMap.of(n, a)));
      assertEquals(CityMap.of(n, a), Formats.readGraph6(graph6(a)));
      String drawn = pipe(Maps.text(a), "cops", "--dot").answer();
      assertEquals(drawn, pipe(graph6(a), "cops", "--dot", "--format", "graph6").answer());
      assertEquals(drawn, pipe(edges(a), "cops", "--dot", "--format", "edges").answer());
    }
    assertEquals(
        pipe("5 4 0 2 0 4 1 3 3 4", "cops", "--dot", "--format", "edges").answer(),
        pipe("DQc", "cops", "--dot", "--format", "graph6").answer());
  }

  @Test
  void graphFilesAsPeopleKeepThem() {
    String graphs =
        "\ufeff>>graph6<<DQc\r\n\r\n# a pentagon\r\n Dhc \r\n>>graph6<<\r\n~~?????@\r\nA_";
    assertEquals(
        answered("4\n-1\n0\n0\n"), pipe(graphs.getBytes(UTF_16LE), "cops", "--format", "graph6"));
    assertEquals(
        answered("0\n"), pipe("# both ways\n3,4\n0,1\n1,0\n1,2\n2,1", "cops", "--format", "edges"));
    assertEquals(answered("0\n"), pipe("A_\n", "cops", "--format", "graph6", "--strict"));
    assertEquals(answered("0\n"), pipe("2 1\n0 1\n", "cops", "--format", "edges", "--strict"));
  }

  @Test
  void theAnswersBeforeABadLineStand() {
    assertEquals(
        new Command(
            2, "4\n", "cops: line 2: the line ends before the graph does" + Command.FORMATS + "\n"),
        pipe("DQc\nDQ\nDQc\n", "cops", "--format", "graph6"));
  }

  @Test
  void onlyFaultlessLinesOfSmallGraphsAreTakenInBulk() {
    Random random = new Random(2);
    for (int n = 2; n <= Graph6Reader.SMALL + 1; n++) {
      String line = graph6(Maps.where(n, (u, v) -> true));
      assertEquals(n > Graph6Reader.SMALL ? "" : line + line, bulkOf(line + line), line);
      assertEquals("", bulkOf(line.strip()), line);
      // The last character of a complete graph, plus one, sets a padding bit or is past '~'.
      StringBuilder padded = new StringBuilder(line);
      padded.setCharAt(line.length() - 2, (char) (line.charAt(line.length() - 2) + 1));
      StringBuilder foreign = new StringBuilder(line);
      foreign.setCharAt(1 + random.nextInt(line.length() - 2), '>');
      for (CharSequence faulty : List.of(padded, foreign, line.replace("\n", "?\n"))) {
        assertEquals("A_\n", bulkOf("A_\n" + faulty + "A_\n"), faulty::toString);
      }
    }
  }

  /** The first bytes arrive alone, as they may be a byte order mark, so a header goes first. */
  private static String bulkOf(String lines) {
    String text = ">>graph6<<" + lines;
    Graph6Reader reader = new Graph6Reader(new ByteArrayInputStream(text.getBytes(UTF_8)), false);
    return reader.hasNext() ? reader.takeSmallGraphs() : null;
  }

  /** Every connected graph is a smaller one plus a corner; a canonical form weeds out the twins. */
  @Test
  @Tag("slow")
  void countsOfWinnableConnectedGraphs() {
    List<Long> classic = new ArrayList<>();
    List<Long> contest = new ArrayList<>();
    List<boolean[][]> graphs = List.<boolean[][]>of(new boolean[1][1]);
    for (int n = 1; n <= 8; n++) {
      graphs = n == 1 ? graphs : oneCornerMore(graphs);
      String stream = graphs.stream().map(GraphFormatsTest::graph6).collect(Collectors.joining());
      classic.add(wins(pipe(stream, "cops", "--format", "graph6", "--robber-may-wait")));
      contest.add(wins(pipe(stream, "cops", "--format", "graph6")));
    }
    assertEquals(11_117, graphs.size());
    assertEquals(List.of(1L, 1L, 2L, 5L, 16L, 68L, 403L, 3791L), classic);
    assertEquals(List.of(1L, 1L, 2L, 6L, 20L, 106L, 787L, 9989L), contest);
  }

  private static long wins(Command run) {
    return run.answer().lines().filter(line -> !line.equals("-1")).count();
  }

  private static List<boolean[][]> oneCornerMore(List<boolean[][]> graphs) {
    Map<Long, boolean[][]> distinct = new HashMap<>();
    for (boolean[][] smaller : graphs) {
      int last = smaller.length;
      for (int set = 1; set < 1 << last; set++) {
        int neighbours = set;
        boolean[][] a =
            Maps.where(last + 1, (u, v) -> v < last ? smaller[u][v] : (neighbours >> u & 1) == 1);
        int[] degree =
            IntStream.rangeClosed(0, last).map(v -> Maps.steps(a, v, false).size()).toArray();
        int[] kind =
            IntStream.rangeClosed(0, last)
                .map(v -> Maps.steps(a, v, false).stream().mapToInt(u -> 1 << 3 * degree[u]).sum())
                .toArray();
        int[] order =
            IntStream.rangeClosed(0, last)
                .boxed()
                .sorted(Comparator.comparing(v -> kind[v]))
                .mapToInt(v -> v)
                .toArray();
        distinct.putIfAbsent(leastCode(a, kind, order, 0, 0), a);
      }
    }
    return List.copyOf(distinct.values());
  }

  /** The least bit string of the graph over all orders that keep the corners sorted by kind. */
  private static long leastCode(boolean[][] a, int[] kind, int[] order, int placed, long code) {
    long least = placed == a.length ? code : Long.MAX_VALUE;
    for (int pick = placed; pick < a.length && kind[order[pick]] == kind[order[placed]]; pick++) {
      int[] next = order.clone();
      next[placed] = order[pick];
      next[pick] = order[placed];
      long longer = code;
      for (int earlier = 0; earlier < placed; earlier++) {
        longer = 2 * longer + (a[next[earlier]][next[placed]] ? 1 : 0);
      }
      least = Math.min(least, leastCode(a, kind, next, placed + 1, longer));
    }
    return least;
  }

  /** The first pair is the example of nauty's format description; copyg -s wrote the others. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        ":Fa@x^ Fw??G",
        ":@ @",
        ":An A_",
        ":A A?",
        ":CoJ CW",
        ":CcJ Cw",
        ":DgH_~ DQc",
        ":GwG G??CC?",
        ":Ga@o~ GwC???",
        ":I`ES@obGkqegW~ IheA@GUAo"
      })
  void sparse6GivesTheSameMap(String sparse, String dense) {
    assertEquals(
        pipe(dense, "cops", "--dot", "--format", "graph6").answer(),
        pipe(">>sparse6<<" + sparse, "cops", "--dot", "--format", "graph6").answer());
  }

  @Test
  void emptyStreamsEmptyGraphsAndFencesAreTaken() {
    assertEquals(answered(""), pipe("", "cops", "--format", "graph6"));
    assertEquals(
        answered("-1\n-1\n4\n"),
        pipe("```text\n?\n:?\n\"DQc\"\n```\n\032", "cops", "--format", "graph6"));
    assertEquals(
        answered("{\"copWins\":false,\"start\":-1,\"robberStart\":[]}\n"),
        pipe("?", "cops", "--format", "graph6", "--json"));
  }

  @Test
  void aRepeatedAlleyCountsOnceInSparse6() {
    assertEquals(answered("0\n"), pipe(":A_", "cops", "--format", "graph6"));
  }

  @Test
  void anEdgeListMayHaveSeveralPairsOnALine() {
    assertEquals(
        pipe("DQc", "cops", "--dot", "--format", "graph6").answer(),
        pipe("\nGraph 1, order 5.\n5 4\n0 2  0 4  1 3\n3 4\n", "cops", "--dot", "--format", "edges")
            .answer());
  }
}
