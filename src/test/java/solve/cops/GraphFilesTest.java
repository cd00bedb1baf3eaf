package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Command;
import solve.format.Formats;

/** Graphs as other tools save them. A slash is a line end. */
class GraphFilesTest {
  /** A triangle 0 1 2, with 3 hanging from 1. */
  private static final String MAP = "4\n0 1 1 0\n1 0 1 1\n1 1 0 0\n0 1 0 0\n";

  private static Command cops(String format, String text, String flags) {
    return Command.pipe(
        text.replace('/', '\n').translateEscapes(),
        ("cops --format " + format + " " + flags).split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      matrix  | 0 1 1 0/1 0 1 1/1 1 0 0/0 1 0 0 |
      matrix  | A map/0110\\r/1011\\r/1100\\r/0100 |
      matrix  | # m/0.000000000000000000e+00,1.000000000000000000e+00,1.0,0.0/1.0 0. 1 1/1.0E+00 1 0 0/0 1 0 0/ |
      dimacs  | c a map/p edge 4 5/e 1 2/e 2 1/c/e 1 3/e 3 2/e 2 4/c end |
      dimacs  | p col 4 4\\r/e\\t1\\t2\\r/e 1 3/e 2 3/e 2 4 |
      dimacs  | p edges 4 4/n 1 7/n 2 1/e 1 2/e 1 3/e 2 3/n 3 2/e 2 4 |
      dimacs  | c PACE/p tw 4 4/1 2/1 3/c/2 3/2 4 |
      edges   | 4 4/1 2/1 3/2 3/2 4 | the corners count from 1, so each U becomes corner U - 1
      dimacs  | p edge 4 8/e 1 2/e 1 3/e 2 3/e 2 4 |
      adjlist | /Graph 1, order 4./  0 : 1 2;/  1 : 0 2 3;/  2 : 0 1;/  3 : 1;/ | read 4 corners and 4 alleys
      adjlist | 4\\r/  0 : 1 2;\\r/  1 : 0/  2/  3;\\r/  2 : 0 1;/  3 :/  1; | read 4 corners and 4 alleys
      adjlist | 0 1 2 # a/2:# b/3#c/1 2 3 {'colour': '#f00'} # d | read 4 corners and 4 alleys
      adjlist | 0: 1/1 2/1 3/2: 0; | read 4 corners and 4 alleys
      adjlist | 2/0 1 2/1 2 3/3 | read 4 corners and 4 alleys
      adjlist | 0: 1 2/1: 2 3 | read 4 corners and 4 alleys
      adjlist | 3 1/0 1/0 2/1 2 | read 4 corners and 4 alleys
      adjlist | # nx/0 1 2/1 2 3/2/3 | read 4 corners and 4 alleys
      adjlist | 0 1 {}/0 2 {'weight': 7}/1,2/1;3/3 1 | read 4 corners and 4 alleys
      adjlist | 90: 10/10 : 5 20 90;/5:10 20 | read 4 corners and 4 alleys; the numbers 5 to 90 are renumbered 0 to 3, in ascending order
      """)
  void everyFormIsTheSameMapUnderEveryFlag(String format, String text, String note) {
    for (String flags :
        List.of(
            "--dot",
            "--json",
            "--proof",
            "--cops 2",
            "--cops 2 --json",
            "--cop-number --robber-must-move --json",
            "--cop-number --robber-must-move --proof",
            "--interactive")) {
      Command plain = cops("matrix", MAP, flags);
      assertEquals(flags.equals("--interactive"), plain.err().contains("to play, run"), flags);
      String answer = plain.out();
      if (flags.contains("--json") && text.startsWith("90:")) {
        answer = answer.replace("}", ",\"labels\":[5,10,20,90]}");
      }
      Command expected =
          new Command(0, answer, (note == null ? "" : "cops: " + note + "\n") + plain.err());
      if (!(flags.equals("--interactive") && text.endsWith("c end"))) {
        assertEquals(expected, cops(format, text, flags), flags);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      matrix  | 0 1 0/1 0 1               | line 3: missing row
      matrix  | 0 1/1 0 1                 | line 2: row has 3 cells
      matrix  | 0 1/0 0                   | line 2: the matrix is not symmetric
      matrix  | 0 1/1 1                   | line 2: 1 on the diagonal
      matrix  | 0 10.0/10.0 0             | line 1: unknown cell
      matrix  | 0.0 1.0e+01/1.0e+01 0     | line 1: unknown cell
      matrix  | 0 0.5/0.5 0               | line 1: unknown cell
      adjlist | 4 3/0 1 5/1 2 6/2 3 5     | line 2: this line is no pair
      adjlist | 4 3/4 1/1 2/2 3           | could be a size
      adjlist | 5/5/0 1/1 2/2 3/3 4/4 0   | line 1: this line is no pair
      adjlist | # only                    | the input has 0 corners
      adjlist | A title/0 1               | line 1: a corner is 'A'
      adjlist | 0 01                      | no leading zero
      adjlist | 0 1 2.5                   | a corner is '2.5'
      adjlist | abcdefghijklmnopqrstuvwxyz | 'abcdefghijklmnopqrstuvwx...'
      adjlist | 0 -1                      | a corner is '-1'
      adjlist | 0 99999999999999999999    | expected 0 to 2147483647
      adjlist | 0 1/2 3 3                 | line 2: a neighbour stands twice
      adjlist | 4 4                       | joins a corner to itself
      adjlist | 0: 1/1: 0/0:              | line 3: this corner has headed an earlier line
      adjlist | 0 1/1 {}                  | multiline
      adjlist | 0 1 {} 2                  | must end the line
      adjlist | 0 1 5/1 2 7               | put a colon after the first number of each list
      adjlist | 0 1 1/1 2 2               | a neighbour stands twice
      adjlist | 3/0 1 2/1 2/2             | line 1: this line could be a size or a corner
      adjlist | 3/0: 1/1: 2               | could be a size
      adjlist | 3 2/0 1/1 2               | as the format edges
      adjlist | 3 3/0 1/1 2/2 0           | could be a size
      adjlist | 5 2/1 2/2 3               | could be a size
      adjlist | 3 2/0 1/1 0 2/2 1         | could be a size
      adjlist | Graph 1, order 3./0 : 1;/1 : 0; | the title promises 3 lists
      adjlist | Graph of mine/0 1         | the only title
      adjlist | Graph 1, order 1./0 : ;//Graph 2, order 1./0 : ; | several graphs
      dimacs  | p edge 3 4/e 1 2/e 2 1    | found 2 of 4
      dimacs  | p edge 999999999 1        | N is 999999999, expected 1 to 5000
      dimacs  | p edge 2 99999999999      | M is 99999999999
      dimacs  | p edge 3 3/e 1 2          | found 1 of 3
      dimacs  | p edge 3 1/e 1 2/e 2 3    | line 3: data after the last alley
      dimacs  | p edge 2 1/e 0 1          | U is 0, expected 1 to 2
      dimacs  | p edge 2 1/e 1 1          | to itself
      dimacs  | p edge 2 1/e 1 2 9        | no weights
      dimacs  | p edge 2 1/e 1/2          | line 2: the line is too short
      """)
  void aDoubtfulFileIsRefusedWithItsCause(String format, String text, String cause) {
    Command run = cops(format, text, "--json");
    assertEquals(new Command(2, "", run.err()), run);
    assertTrue(run.err().contains(cause) && run.err().lines().count() == 1, run.err());
  }

  @Test
  void threeNumbersOnEachLineAreNeighboursIfAllListEachOtherBack() {
    assertEquals(
        "cops: read 4 corners and 4 alleys\n",
        cops("adjlist", "0 1 3/1 0 2/2 1 3/3 0 2", "--json").err());
  }

  @Test
  void oneGraphInGraph6HasACertificate(@TempDir Path folder) throws IOException {
    String proof = cops("graph6", "Cy", "--proof").answer();
    assertEquals(cops("matrix", MAP, "--proof").answer(), proof);
    String file = Files.writeString(folder.resolve("proof"), proof).toString();
    String[] verify = {"cops", "--format=graph6", "--verify", file};
    assertEquals(
        Command.answered("VERIFIED\n" + Command.pipe(MAP, "cops").answer()),
        Command.pipe("Cy\n", verify));
    assertEquals(1, Command.pipe("C~\n", verify).status());
    assertEquals(
        Command.refused(
            "cops: line 2: expected exactly one graph, but the input has several"
                + Command.FORMATS),
        Command.pipe("Cy\nCy\n", verify));
    assertEquals(
        Command.refused("cops: the graph has no corner, so it is no map" + Command.FORMATS),
        cops("graph6", "?", "--proof"));
  }

  @Test
  void theLibraryReadsEachFormatAndNamesNoFlag() {
    CityMap map = Formats.readMap(MAP);
    assertEquals(map, Formats.readEdgeList("4 4\n0 1\n0 2\n1 2\n1 3\n"));
    assertEquals(map, Formats.readAdjacencyList("1: 2 3\n2: 3 4\n"));
    assertEquals(map, Formats.readDimacs("p edge 4 4\ne 1 2\ne 1 3\ne 2 3\ne 2 4\n"));
    assertEquals(map, Formats.readGraph6("Cy"));
    List<Function<String, CityMap>> readers =
        List.of(
            Formats::readMap,
            Formats::readEdgeList,
            Formats::readAdjacencyList,
            Formats::readDimacs,
            Formats::readGraph6);
    for (String text :
        List.of("", "3 2\n0 1\n1 2\n9 9", "p edge 2 9", "0 0\n0 0 0", "Cy\nCy", "a b")) {
      for (Function<String, CityMap> reader : readers) {
        String message =
            assertThrows(IllegalArgumentException.class, () -> reader.apply(text), text)
                .getMessage();
        assertTrue(message.startsWith("line ") && !message.contains("--"), message);
      }
    }
  }

  @Test
  void theLimitsHold() {
    assertTrue(cops("matrix", "0 1/1 0/", "--strict").err().contains("the size is 0"));
    assertTrue(cops("matrix", "0 ".repeat(5_001), "--json").err().contains("over 5000 cells"));
    assertTrue(
        cops(
                "adjlist",
                IntStream.rangeClosed(0, 5_000)
                    .mapToObj(corner -> corner + "/")
                    .collect(Collectors.joining()),
                "--json")
            .err()
            .contains("line 5001: over 5000 corners"));
  }

  @Test
  void dismantlingIsNamedAsTheReason() {
    String told = cops("graph6", "DQc", "--robber-may-wait --cop-number --explain").answer();
    assertTrue(told.contains("One cop wins: the map can be dismantled"), told);
  }
}
