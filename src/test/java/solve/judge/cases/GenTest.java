package solve.judge.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.pipe;
import static solve.Command.solve;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.TestAccess;
import solve.judge.CaseFolder;
import solve.judge.Problem;
import solve.judge.Shape;
import solve.judge.Subtask;

class GenTest extends CaseFolder {
  private static <I> String generate(Problem<I> problem, long seed, String shape, Integer size) {
    return problem.write(
        new Generator<>(
                problem,
                Subtask.whole(problem),
                Optional.ofNullable(shape),
                Optional.ofNullable(size))
            .single(seed)
            .input());
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"cops", "juggernaut", "surveil"})
  void everyShapeIsInTheHelpAndValidAtEverySize(String name) {
    Problem<?> problem = TestAccess.problem(name);
    List<String> shapes = problem.shapes().stream().map(Shape::name).toList();
    String help = solve("gen", "--help").answer().replaceAll("\\s", "");
    assertTrue(help.contains(String.join(",", shapes)), help);
    for (String shape : shapes) {
      int least = problem.contest().sizes().least();
      for (int size :
          new int[] {
            least, least + 1, least + 2, least + 3, 31, problem.contest().sizes().judge() + 1
          }) {
        String input = generate(problem, size, shape, size);
        assertTrue(input.startsWith(size + "\n"), input);
        assertEquals(
            0,
            pipe(input, name, size <= problem.contest().sizes().judge() ? "--strict" : "-")
                .status(),
            input);
      }
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "cops, '\"copWins\":true'",
    "juggernaut, '\"reachable\":true'",
    "surveil, '\"possible\":true'"
  })
  void bothAnswersAreCommon(String name, String yes) {
    long count =
        IntStream.range(0, 100)
            .filter(
                seed ->
                    pipe(
                            generate(TestAccess.problem(name), seed, null, null),
                            name,
                            "--json",
                            "--strict")
                        .answer()
                        .contains(yes))
            .count();
    assertTrue(count >= 20 && count <= 90, count + " of 100");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cops       | tree         | 20 | "copWins":true
          cops       | grid         | 20 | "copWins":true
          cops       | dense        | 20 | "copWins":true
          cops       | winnable     | 20 | "copWins":true
          cops       | long-chase   | 40 | "moves":\\d\\d
          cops       | slowest      | 40 | "moves":37
          cops       | wheel        | 20 | "copWins":true
          cops       | lasso        | 20 | "copWins":false
          cops       | crowded-ring | 20 | "copWins":false
          cops       | cycle        | 20 | "copWins":false
          cops       | near-miss    | 9  | "copWins":false
          cops       | near-miss    | 50 | "copWins":false
          juggernaut | no-legions   | 9  | "route":\\[]
          juggernaut | wrong-colour | 9  | "unreachable":\\[\\[\\d,\\d]]
          juggernaut | edges        | 9  | "route":\\[(\\[(?![1-7],[1-7])\\d,\\d],?)+]
          juggernaut | maximum      | 9  | "route":\\[(\\[\\d,\\d],?){10}]
          surveil    | exactly-3    | 5  | "fewest":3
          surveil    | exactly-4    | 3  | "fewest":4
          surveil    | exactly-4    | 40 | "fewest":4
          surveil    | crossing     | 4  | "possible":true
          surveil    | adjacent     | 40 | "adjacent"
          """)
  void shapesKeepTheirPromise(String name, String shape, int size, String pattern) {
    for (int seed = 0; seed < 20; seed++) {
      String input = generate(TestAccess.problem(name), seed, shape, size);
      assertTrue(pipe(input, name, "--json").answer().matches("(?s).*" + pattern + ".*"), input);
    }
  }

  @Test
  void aSeriesOfTheMaximumShapeIsAsLargeAsTheJudgeAllows() throws IOException {
    solve("gen", "juggernaut", "--shape", "maximum", "--count", "4", "--out", folder.toString())
        .answer();
    String first = Files.readString(folder.resolve("juggernaut-1-1.in"));
    assertTrue(first.startsWith("100\n"));
    assertEquals(10, first.substring(4).chars().filter(cell -> cell == '1').count());
  }

  @Test
  void theSeedDecides() {
    assertEquals(
        solve("gen", "cops", "--seed", "7").answer(), solve("gen", "cops", "--seed", "7").answer());
    assertNotEquals(
        solve("gen", "cops", "--seed", "7").answer(), solve("gen", "cops", "--seed", "8").answer());
    assertTrue(solve("gen", "juggernaut", "--shape", "maximum").answer().startsWith("100\n"));
  }

  @Test
  void writesPairsThatCheckPassesAndNeverOverwrites() throws IOException {
    String[] gen = {
      "gen", "juggernaut", "--count", "12", "--out", folder.resolve("new").toString()
    };
    assertEquals("", solve(gen).answer());
    assertTrue(check("--strict").answer().endsWith("12 passed, 0 failed\n"));
    assertEquals("1\n2\n", Files.readString(folder.resolve("new/juggernaut-1-1.in")));
    assertTrue(Files.readString(folder.resolve("new/juggernaut-1-12.in")).startsWith("100\n"));
    Files.delete(folder.resolve("new/juggernaut-1-1.in"));
    Files.delete(folder.resolve("new/juggernaut-1-1.out"));
    assertEquals(2, solve(gen).status());
    assertEquals(22, folder.resolve("new").toFile().list().length);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"cops", "juggernaut", "surveil"})
  void theSuiteIsSmallStrictAndAlwaysTheSame(String name) throws IOException {
    solve("gen", name, "--suite", "--out", folder.resolve("a").toString()).answer();
    assertEquals(0, check("--strict").status());
    solve("gen", name, "--suite", "--out", folder.resolve("b").toString()).answer();
    String[] files = folder.resolve("a").toFile().list();
    assertTrue(files.length <= 2 * 200, files.length + " files");
    Set<String> inputs = new HashSet<>();
    for (String file : files) {
      String text = Files.readString(folder.resolve("a/" + file));
      assertEquals(text, Files.readString(folder.resolve("b/" + file)), file);
      assertTrue(file.endsWith(".out") || inputs.add(text), file + " repeats another case");
    }
  }

  @Tag("slow")
  @Test
  void aSubtasksShareKeepsTheNamesOfTheWholeSuite() {
    solve("gen", "cops", "--suite", "--subtask", "2", "--out", folder.toString()).answer();
    assertEquals(
        GeneratedCase.suite(TestAccess.problem("cops")).stream()
            .filter(any -> any.name.matches(".*-grid-\\d.*"))
            .flatMap(grid -> Stream.of(grid.name + ".in", grid.name + ".out"))
            .collect(Collectors.toSet()),
        Set.of(folder.toFile().list()));
  }

  @ParameterizedTest
  @CsvSource({
    "cops, --subtask, 0",
    "cops, --subtask, 5",
    "surveil, --subtask, 1",
    "cops, --seed, 1"
  })
  void theSuiteRefusesAMissingSubtaskAndOtherFlags(String name, String flag, String value) {
    assertEquals(
        2, solve("gen", name, "--suite", flag, value, "--out", folder.toString()).status());
    assertEquals(0, folder.toFile().list().length);
  }
}
