package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Command;
import solve.Effort;

class TeamSolverTest {
  private static void agrees(boolean[][] a, Rules rules, int cops) {
    String input = rules + ", " + cops + " cops, " + Maps.text(a);
    CityMap map = CityMap.of(a.length, a);
    LiteralTeamGame literal = new LiteralTeamGame(a, rules == Rules.ROBBER_MAY_WAIT, cops);
    List<Integer> start = literal.start();
    assertEquals(start, TeamSolver.bestStarts(map, rules, cops), input);
    assertEquals(!start.isEmpty(), TeamSolver.copNumber(map, rules) <= cops, input);
    Optional<TeamCapture> outcome = TeamSolver.solve(map, rules, cops);
    assertEquals(start, outcome.map(TeamCapture::starts).orElse(List.of()), input);
    outcome.ifPresent(capture -> isBestPlay(capture, literal, input));
  }

  private static void isBestPlay(TeamCapture capture, LiteralTeamGame literal, String input) {
    List<List<Integer>> cops = capture.cops();
    List<Integer> robber = capture.robber();
    assertEquals(literal.movesFrom(capture.starts()), capture.moves(), input);
    for (int move = 0; move < robber.size(); move++) {
      assertEquals(capture.moves() - move, literal.moves(cops.get(move), robber.get(move)), input);
      assertTrue(
          move == 0 || literal.replies(robber.get(move - 1)).contains(robber.get(move)), input);
    }
    for (int move = 1; move < cops.size(); move++) {
      assertTrue(literal.jointMoves(cops.get(move - 1)).contains(cops.get(move)), input);
    }
    assertTrue(cops.get(capture.moves()).contains(robber.get(robber.size() - 1)), input);
  }

  @ParameterizedTest
  @EnumSource
  void agreesWithTheLiteralGame(Rules rules) {
    for (int corners = 1; corners <= (Effort.isFull() ? 4 : 3); corners++) {
      Maps.forAll(
          corners, a -> IntStream.rangeClosed(1, 4).forEach(cops -> agrees(a, rules, cops)));
    }
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(60); run++) {
      int cops = 2 + run % 2;
      int corners = 5 + random.nextInt(cops == 2 ? 14 : 6);
      agrees(
          Maps.where(
              corners, (u, v) -> random.nextInt(corners) < 2 || (v == u + 1 && corners % 3 > 0)),
          rules,
          cops);
    }
    if (Effort.isFull()) {
      // More corners than one word holds.
      agrees(Maps.where(66, (u, v) -> u == (v - 1) / 3 || (u == 60 && v == 65)), rules, 2);
    }
  }

  private static boolean[][] petersen(int ring, int skip) {
    return Maps.where(
        2 * ring,
        (u, v) -> {
          int step = u < ring ? 1 : skip;
          return u / ring == v / ring ? v - u == step || v - u == ring - step : v - u == ring;
        });
  }

  /** The cop numbers of the literature. */
  @Test
  void namedGraphs() {
    assertEquals(3, classic(petersen(5, 2)));
    assertEquals(3, classic(petersen(10, 2)));
    assertEquals(
        3,
        classic(
            Maps.where(14, (u, v) -> v - u == 1 || v - u == 13 || v - u == (u % 2 == 0 ? 5 : 9))));
    int[] robertson = {8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4};
    assertEquals(
        4,
        classic(
            Maps.where(
                19,
                (u, v) ->
                    v - u == 1
                        || v - u == 18
                        || v - u == robertson[u]
                        || 19 - v + u == robertson[v])));
    boolean[][] cube = Maps.where(16, (u, v) -> Integer.bitCount(u ^ v) == 1);
    assertEquals(3, classic(cube));
    assertEquals(2, TeamSolver.copNumber(CityMap.of(16, cube), Rules.ROBBER_MUST_MOVE));
  }

  /**
   * GP(36,2) is planar and cubic with girth 5, so it needs just three cops (Aigner and Fromme). Its
   * game takes two words a set, and is shared among the cores.
   */
  @Test
  void aLargeGameDoesNotDependOnTheCornersNames() {
    boolean[][] a = petersen(36, 2);
    assertEquals(3, classic(a));
    CityMap renamed = CityMap.of(72, Maps.where(72, (u, v) -> a[u * 35 % 72][v * 35 % 72]));
    assertEquals(
        TeamSolver.solve(CityMap.of(72, a), Rules.ROBBER_MAY_WAIT, 3).orElseThrow().moves(),
        TeamSolver.solve(renamed, Rules.ROBBER_MAY_WAIT, 3).orElseThrow().moves());
  }

  @Test
  @Tag("slow")
  void twoGeneralisedPetersenGraphsNeedFour() {
    assertEquals(4, classic(petersen(26, 10)));
    assertEquals(4, classic(petersen(28, 8)));
  }

  private static int classic(boolean[][] a) {
    return TeamSolver.copNumber(CityMap.of(a.length, a), Rules.ROBBER_MAY_WAIT);
  }

  @Test
  void aGameTooLargeIsNotBegun() {
    Command run = Command.pipe(Maps.text(Maps.cycle(500)), "cops", "--cops", "6");
    assertEquals(new Command(3, "", run.err()), run);
    assertTrue(
        run.err().matches("cops: 6 cops on 500 corners need \\d+ MiB of memory, .*\n"), run.err());
    String message =
        assertThrows(
                GameTooLargeException.class,
                () -> TeamSolver.solve(CityMap.of(500, Maps.cycle(500)), Rules.ROBBER_MAY_WAIT, 6))
            .getMessage();
    assertTrue(run.err().endsWith("SOLVE_JAVA_OPTS=-Xmx8g)\n"), run.err());
    assertEquals(-1, message.indexOf("SOLVE_JAVA_OPTS"), message);
    assertEquals(500, classic(new boolean[500][500]));
    assertThrows(
        IllegalArgumentException.class,
        () -> TeamSolver.solve(CityMap.of(2, Maps.path(2)), Rules.ROBBER_MAY_WAIT, 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--cops 2 | Dhc;?;@ | 0 1;-1;0 0",
        "--cop-number --robber-must-move --echo | >>graph6<<Dhc;# no graph;:Cdv;?;C? | Dhc\t2;:Cdv\t1;?\t0;C?\t4",
        "--echo | DQc;Dhc | DQc\t4;Dhc\t-1",
        "--cops 2 --json | B?;? | {\"copWins\":false};{\"copWins\":false}",
        "--cop-number --robber-must-move --json | A_ | {\"copWins\":true,\"starts\":[0],\"moves\":1,\"cops\":[[0],[1]],\"robber\":[1],\"copNumber\":1}"
      })
  void answersEachGraphOfAStream(String flags, String graphs, String answers) {
    assertEquals(
        Command.answered(answers.replace(';', '\n') + "\n"),
        Command.pipe(
            graphs.replace(';', '\n') + "\n", ("cops --format graph6 " + flags).split(" ")));
  }

  /** On the pentagon, corners 0 and 2 guard all five, and 1 is the first that is free. */
  @Test
  void explainsTheTeamsChase() {
    String escapes =
        "The robber escapes 1 cop: he has a safe answer to every start and every move.\n"
            + "2 cops win: wherever he starts, they leave him no safe step.\n";
    String chase =
        """
        With 2 cops on 0, 2 he is caught within 1 move, and no start is better.
        Against the robber who lasts longest:
          start   cops on 0, 2; robber on 1
          move 1  cops to 0, 1: caught
        """;
    assertEquals(Command.answered("0 2\n\n" + chase), explainPentagon("--cops=2"));
    assertEquals(Command.answered("2\n\n" + escapes + chase), explainPentagon("--cop-number"));
  }

  private static Command explainPentagon(String flag) {
    return Command.pipe(Maps.text(Maps.cycle(5)), "cops", "--robber-may-wait", "--explain", flag);
  }

  /** With LF the lines are shared among the cores; with CRLF each is read with care. */
  @Test
  void aLongStreamKeepsItsOrderUpToItsFault() {
    Random random = new Random(2);
    StringBuilder graphs = new StringBuilder();
    for (int line = 0; line < 5_000; line++) {
      graphs.append('H');
      random.ints(6, '?', '~' + 1).forEach(graphs::appendCodePoint);
      graphs.append('\n');
    }
    String text = graphs + "Dhd\nDhc\n";
    String[] args = "cops --format graph6 --cop-number --robber-must-move --echo".split(" ");
    Command run = Command.pipe(text, args);
    assertEquals(Command.pipe(text.replace("\n", "\r\n"), args), run);
    assertEquals(graphs.toString(), run.out().replaceAll("\t\\d", ""));
    assertTrue(run.status() == 2 && run.err().startsWith("cops: line 5001: "), run.err());
  }

  @ParameterizedTest
  @CsvSource({
    "--cops 0, must be 1 or more",
    "--cops 2 --cop-number, cannot be used together",
    "--cops 2 --dot, is for one cop",
    "--cops 2 --proof, is for one cop",
    "--time-limit 1, needs --cop-number",
    "--cops 3 --interactive, is for one cop",
    "--echo, needs --format graph6",
    "--echo --format graph6 --explain, answers of one line",
    "--proof --format graph6, exactly one graph",
    "--cops 2 samples/cops/statement-star.in, a bare map"
  })
  void flagsThatMakeNoSenseAreRefused(String flags, String cause) {
    Command run = Command.solve(("cops " + flags).split(" "));
    assertTrue(run.status() == 2 && run.err().contains(cause), run::toString);
  }
}
