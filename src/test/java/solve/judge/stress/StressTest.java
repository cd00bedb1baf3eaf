package solve.judge.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Command;
import solve.TestAccess;
import solve.console.ProgressLine;
import solve.judge.Comparison;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.Subtask;
import solve.judge.cases.Generator;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.Run;
import solve.juggernaut.Field;
import solve.juggernaut.cli.JuggernautProblem;

class StressTest {
  @TempDir Path folder;

  private final StringWriter report = new StringWriter();

  private static String problemOf(Student solution) {
    return solution.name().split("_")[0].toLowerCase(Locale.ROOT);
  }

  private boolean passes(String problem, long seed, UnaryOperator<String> solve)
      throws InterruptedException {
    return passes(TestAccess.problem(problem), seed, solve);
  }

  private <I> boolean passes(Problem<I> problem, long seed, UnaryOperator<String> solve)
      throws InterruptedException {
    Program program = pretended(input -> Run.of(Duration.ZERO, solve.apply(input)), false);
    return new Stress<>(
            new Generator<>(problem, Subtask.whole(problem), Optional.empty(), Optional.empty()),
            seed,
            300,
            new PrintWriter(report),
            ProgressLine.hidden())
        .run(program, 1, folder, "again");
  }

  /**
   * A program in this JVM. If it is {@code limited}, it is stopped after five seconds of its own.
   */
  private static Program pretended(Function<String, Run> runOn, boolean limited) {
    Program.Starter starter =
        (feed, limits) -> {
          try (InputStream in = ((Feed.Bytes) feed).bytes().open()) {
            Run run = runOn.apply(new String(in.readAllBytes(), UTF_8));
            return limited && run.time().compareTo(limits.time()) > 0
                ? new Run(Run.Limit.TIME, 0, "", run.time(), 0, "", "", false)
                : run;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    return new Program(starter, new Limits(Duration.ofSeconds(5), Limits.NO_MEMORY_LIMIT));
  }

  private static int sizeOf(String input) {
    return Integer.parseInt(input.substring(0, input.indexOf('\n')));
  }

  @ParameterizedTest
  @CsvSource({
    "COPS_LETS_THE_ROBBER_WAIT, 4, size",
    "COPS_TAKES_A_SHORTEST_PATH, 8, size",
    "JUGGERNAUT_NEAREST_FIRST, 4, legions",
    "JUGGERNAUT_UNTURNED, 2, size",
    "JUGGERNAUT_NO_TIME_FOR_NO_LEGIONS, 1, size",
    "SURVEIL_BLIND_TO_CROSSINGS, 5, size",
    "SURVEIL_MISSES_NEIGHBOURS, 3, size"
  })
  void catchesAndShrinksEachMistakeOnTenSeeds(Student wrong, int most, String measure)
      throws Exception {
    String problem = problemOf(wrong);
    for (int seed = 1; seed <= 10; seed++) {
      assertFalse(passes(problem, seed, wrong.solve), "seed " + seed);
      String input = Files.readString(folder.resolve(problem + "-" + seed + ".in"));
      String expected = Files.readString(folder.resolve(problem + "-" + seed + ".out"));
      long legions =
          input.substring(input.indexOf('\n')).chars().filter(cell -> cell == '1').count();
      assertTrue(
          (measure.equals("size") ? sizeOf(input) : legions) <= most,
          "seed " + seed + "\n" + input);
      assertEquals(expected, Command.pipe(input, problem, "--strict").answer());
      assertTrue(
          new Comparison(List.of()).firstDifference(expected, wrong.solve.apply(input)).isPresent(),
          input);
    }
  }

  @ParameterizedTest
  @CsvSource({"COPS_RIGHT, 2, 500", "JUGGERNAUT_RIGHT, 1, 100", "SURVEIL_RIGHT, 3, 6"})
  void passesRightSolutionsFromTheSmallestInputToTheLargest(Student right, int least, int most)
      throws Exception {
    List<Integer> sizes = new ArrayList<>();
    assertTrue(
        passes(
            problemOf(right), 1, input -> sizes.add(sizeOf(input)) ? right.solve.apply(input) : ""),
        report::toString);
    assertEquals(List.of(300, least, most), List.of(sizes.size(), sizes.get(0), sizes.get(299)));
    assertEquals(List.of(), List.of(folder.toFile().list()));
  }

  @ParameterizedTest
  @CsvSource({"COPS_RIGHT, 70", "JUGGERNAUT_RIGHT, 70", "SURVEIL_RIGHT, 5"})
  void shrinksThroughValidInputsToTheSizeWhereAnArrayOverflows(Student right, int size)
      throws Exception {
    String problem = problemOf(right);
    UnaryOperator<String> overflows =
        input -> {
          String answer = Command.pipe(input, problem).answer();
          assertTrue(
              sizeOf(input) < size - 2 || Command.pipe(input, problem, "--strict").status() == 0,
              input);
          return sizeOf(input) < size ? answer : "";
        };
    assertFalse(passes(problem, 1, overflows));
    assertEquals(size, sizeOf(Files.readString(folder.resolve(problem + "-1.in"))));
  }

  @Test
  void reportsBothAnswersAndWhyAndNeverOverwrites() throws Exception {
    Files.writeString(folder.resolve("juggernaut-5.out"), "mine");
    assertFalse(passes("juggernaut", 5, Student.JUGGERNAUT_NO_TIME_FOR_NO_LEGIONS.solve));
    assertEquals(
        """
        Trying 300 juggernaut inputs with seed 5.
        Run 1 failed: shape no-legions, N = 1.

        The simplest failing input found:
        1
        2

        Expected:
        Undertaker
        0

        Your program printed:
        Undertaker

        WA: line 2: expected '0', got the end of the output

        There is no legion, so the juggernaut need not move.

        To repeat this run: again
        Saved as juggernaut-5-2.in, with its .out.
        """,
        report.toString().replace(folder + "/", ""));
    assertEquals("mine", Files.readString(folder.resolve("juggernaut-5.out")));
  }

  /** A pretended clock: the run takes N seconds, and the limit is 5. */
  @Test
  void aTimeOutIsNotShrunkToTheEdgeAndSlowPassesGetARemark() throws Exception {
    Problem<Field> problem = new JuggernautProblem();
    Program program =
        pretended(
            input ->
                Run.of(
                    Duration.ofSeconds(sizeOf(input)), Student.JUGGERNAUT_RIGHT.solve.apply(input)),
            true);
    new Stress<>(
            new Generator<>(problem, Subtask.whole(problem), Optional.empty(), Optional.empty()),
            1,
            300,
            new PrintWriter(report),
            ProgressLine.hidden())
        .run(program, 2, folder, "again");
    assertEquals(11, sizeOf(Files.readString(folder.resolve("juggernaut-1.in"))));
    assertTrue(
        report.toString().contains("slower than the judge's limit of 2 s"), report::toString);
  }
}
