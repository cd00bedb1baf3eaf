package solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.pipe;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import solve.Samples.Sample;
import solve.cops.Maps;
import solve.juggernaut.Cell;
import solve.juggernaut.Fields;
import solve.surveil.Corridors;

/** Explanations and pictures. */
class ViewsTest {
  @ParameterizedTest
  @MethodSource("solve.Samples#all")
  void anExplanationStartsWithTheAnswerAndIsColouredOnlyOnATerminal(Sample sample) {
    String plain = pipe(sample.input(), sample.problem(), "--explain").answer();
    assertTrue(plain.startsWith(sample.expected() + "\n"), plain);
    assertFalse(plain.contains("\033"), plain);
    String coloured = Command.atTerminal(sample.input(), sample.problem(), "--explain").out();
    assertEquals(plain, coloured.replaceAll("\033\\[\\d+m", ""));
    assertEquals(plain.contains("no legion"), plain.equals(coloured));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/views.txt", delimiter = '|', quoteCharacter = '`')
  void saysWhy(String command, String input, String phrase) {
    String shown = pipe(input, command.split(" ")).out();
    assertTrue(shown.contains(phrase.translateEscapes()), shown);
  }

  @Test
  void explanationsFitAScreenAtAnySize() {
    Random random = new Random(1);
    String crowd = Corridors.text(Corridors.random(300, random));
    for (Command run :
        List.of(
            pipe(Maps.text(Maps.path(700)), "cops", "--explain"),
            pipe(Maps.text(Maps.cycle(700)), "cops", "--explain"),
            pipe(Fields.text(Fields.scattered(100, 10, random)), "juggernaut", "--explain"),
            pipe(Fields.text(Fields.scattered(300, 40, random)), "juggernaut", "--explain"),
            pipe(
                Fields.text(
                    Fields.drawn(99, 900, () -> new Cell(random.nextInt(99), random.nextInt(99)))),
                "juggernaut",
                "--explain"),
            pipe(crowd, "surveil", "--explain"),
            pipe(crowd, "surveil", "--explain", "--obstacles", "30000"))) {
      assertTrue(run.answer().lines().count() <= 30, run.out());
      assertTrue(run.out().lines().allMatch(line -> line.length() <= 100), run.out());
    }
  }

  @Test
  void aLongChaseIsAbridgedInTheMiddle() {
    String shown = pipe(Maps.text(Maps.path(41)), "cops", "--explain").answer();
    assertTrue(
        shown.matches(
            "(?s).*move 5 [^\n]*\n  \\.\\.\\. 10 more[^\n]*\n  move 16 .*move 19 [^\n]*caught\n"),
        shown);
  }

  @ParameterizedTest
  @MethodSource("solve.Samples#all")
  void picturesAreWellFormed(Sample sample) throws Exception {
    if (sample.problem().equals("cops")) {
      assertTrue(
          pipe(sample.input(), "cops", "--dot").answer().matches("(?s)graph cops \\{\n.*;\n}\n"));
    } else {
      byte[] svg = pipe(sample.input(), sample.problem(), "--svg").answer().getBytes(UTF_8);
      var root =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new ByteArrayInputStream(svg));
      String title = root.getElementsByTagName("title").item(0).getTextContent();
      assertTrue(title.startsWith(sample.expected().lines().findFirst().orElseThrow()), title);
    }
  }

  @Test
  void aLargeEmptyGridMakesASmallPicture() {
    String field = Fields.text(Fields.scattered(2000, 10, new Random(1)));
    String corridor =
        field
            .replace("2000", "N")
            .replace('0', 'X')
            .replace('1', 'S')
            .replace('2', 'T')
            .replace("N", "2000");
    assertNotEquals(field, corridor);
    assertTrue(pipe(field, "juggernaut", "--svg").answer().length() < 5000);
    assertTrue(pipe(corridor, "surveil", "--svg").answer().length() < 5000);
  }

  @ParameterizedTest
  @CsvSource({
    "juggernaut --svg samples/juggernaut/seven-legions.in, docs/pictures/juggernaut.svg",
    "surveil --svg samples/surveil/statement-hidden.in, docs/pictures/surveil.svg",
    "cops --dot samples/cops/grid-fleeing-robber.in, docs/pictures/cops.dot"
  })
  void thePicturesInTheDocsAreCurrent(String command, String file) {
    assertEquals(
        Samples.read(file),
        Command.solve(command.split(" ")).answer(),
        "run: ./solve " + command + " > " + file);
  }

  /** Graphviz's layout varies with its version, so only what it drew is compared. */
  @Test
  void theRenderedChaseHasEveryEdgeOfItsSource() {
    List<String> source =
        Samples.read("docs/pictures/cops.dot")
            .lines()
            .filter(line -> line.contains(" -- "))
            .map(line -> line.replaceAll(" *(\\d+) -- (\\d+).*", "$1-$2"))
            .sorted()
            .toList();
    List<String> rendered =
        Samples.read("docs/pictures/cops.svg")
            .lines()
            .filter(line -> line.matches("<title>\\d+&#45;&#45;\\d+</title>"))
            .map(line -> line.replaceAll("</?title>", "").replace("&#45;&#45;", "-"))
            .sorted()
            .toList();
    assertEquals(
        source, rendered, "run: dot -Tsvg docs/pictures/cops.dot > docs/pictures/cops.svg");
  }

  @Test
  void columnsAreAsWideAsTheirLongestNumber() {
    assertTrue(
        pipe("10 0", "cops", "--explain", "--format", "edges").answer().contains("cop    0 1 2 3"));
    assertTrue(
        pipe(Maps.text(Maps.path(21)), "cops", "--explain").answer().contains("\n  move 9  cop"));
  }

  @Test
  void aCorridorTooLargeToDrawListsItsObstaclesOrItsProof() {
    String corridor = "13 " + ("TXS" + "X".repeat(10)).repeat(13);
    String hidden = pipe(corridor, "surveil", "--explain", "--obstacles", "13").answer();
    assertTrue(hidden.contains("The new obstacles:\n  (0, 1)\n  (1, 1)\n"), hidden);
    String seen = pipe(corridor, "surveil", "--explain").answer();
    assertTrue(seen.endsWith("teacher (12, 0) sees student (12, 2)\n"), seen);
  }

  @Test
  void onlyTheLegionsOutOfReachAreCrossedOut() {
    String svg = pipe("3 211 000 101", "juggernaut", "--svg").answer();
    assertEquals(1, svg.split(">x<", -1).length - 1, svg);
  }

  @Test
  void aLegionOutOfReachIsRedAndTheOthersAreGreen() {
    String shown = Command.atTerminal("2 21 01", "juggernaut", "--explain").out();
    assertTrue(shown.matches("(?s).*\\[31m *x.*\\[32m *o.*"), shown);
  }
}
