package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import solve.Command;
import solve.Effort;
import solve.format.Certificates;
import solve.format.Verification;

/** Bounds and certificates, against the literal game and the literature. */
class CopNumberTest {
  private static final BoundsMonitor GO_ON = (atLeast, atMost) -> true;

  /** Every bound on the way is true, and the certificate proves the number and no other. */
  private static void assertProves(int expected, boolean[][] a, Rules rules) {
    assertEquals(
        expected,
        TeamSolver.copNumber(CityMap.of(a.length, a), rules),
        () -> rules + "\n" + Maps.text(a));
    assertCertifies(expected, a, rules);
  }

  private static void assertCertifies(int expected, boolean[][] a, Rules rules) {
    CityMap map = CityMap.of(a.length, a);
    Supplier<String> input = () -> rules + "\n" + Maps.text(a);
    BoundsMonitor honest =
        (atLeast, atMost) -> {
          assertTrue(atLeast <= expected && expected <= atMost, input);
          return true;
        };
    String proof = Certificates.proveCopNumber(map, rules, honest).orElseThrow();
    assertEquals(
        new Verification(true, expected + "\n"),
        Certificates.verifyCopNumber(map, rules, proof),
        input);
    String cutShort = proof.substring(0, proof.lastIndexOf('\n', proof.length() - 2) + 1);
    for (String forged :
        List.of(
            cutShort,
            proof.replace("answer " + expected, "answer " + (expected + 1)),
            proof.replace("answer " + expected, "answer " + (expected - 1)))) {
      assertFalse(Certificates.verifyCopNumber(map, rules, forged).verified(), input);
    }
  }

  private static int literal(boolean[][] a, Rules rules) {
    int cops = 1;
    while (cops < a.length
        && new LiteralTeamGame(a, rules == Rules.ROBBER_MAY_WAIT, cops).start().isEmpty()) {
      cops++;
    }
    return cops;
  }

  @ParameterizedTest
  @EnumSource
  void everySmallGraphHasTheLiteralGamesNumber(Rules rules) {
    for (int n = 1; n <= (Effort.isFull() ? 5 : 4); n++) {
      Maps.forAll(n, a -> assertProves(literal(a, rules), a, rules));
    }
  }

  /** No graph that differs from its own by one alley takes a certificate of a wrong number. */
  @ParameterizedTest
  @EnumSource
  void soHaveRandomOnesAndNoOtherGraphIsFooled(Rules rules) {
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(60); run++) {
      int n = 6 + run % 5;
      boolean[][] a = Maps.where(n, (u, v) -> v == u + 1 || random.nextInt(n) < 2);
      assertProves(literal(a, rules), a, rules);
      String proof = Certificates.proveCopNumber(CityMap.of(n, a), rules, GO_ON).orElseThrow();
      int first = random.nextInt(n - 2);
      boolean[][] other = Maps.where(n, (u, v) -> a[u][v] != (u == first && v == n - 1));
      Verification verdict = Certificates.verifyCopNumber(CityMap.of(n, other), rules, proof);
      assertTrue(
          !verdict.verified() || literal(other, rules) == literal(a, rules),
          () -> Maps.text(other) + proof);
    }
  }

  private static boolean[][] cube(int dimension) {
    return Maps.where(1 << dimension, (u, v) -> Integer.bitCount(u ^ v) == 1);
  }

  /** The incidence graph of a projective plane, from a perfect difference set. */
  private static boolean[][] plane(int points, Integer... differences) {
    return Maps.where(
        2 * points,
        (u, v) -> u < points && v >= points && List.of(differences).contains((v - u) % points));
  }

  /** Robertson's five pentagons and five pentagrams. */
  private static boolean[][] hoffmanSingleton() {
    return Maps.where(
        50,
        (u, v) ->
            u / 5 == v / 5
                ? Math.min(v - u, 5 - v + u) == (u < 25 ? 1 : 2)
                : u < 25 && v >= 25 && (u / 5 * (v / 5 - 5) + u) % 5 == v % 5);
  }

  /** The generalised Petersen graph. GP(10, 2) is the dodecahedron. */
  private static boolean[][] petersen(int ring, int skip) {
    return Maps.where(
        2 * ring,
        (u, v) ->
            u / ring == v / ring
                ? Math.min(v - u, ring - v + u) == (u < ring ? 1 : skip)
                : v - u == ring);
  }

  static Stream<Arguments> textbook() {
    return Stream.of(
        Arguments.of(3, petersen(5, 2)),
        Arguments.of(3, petersen(10, 2)),
        Arguments.of(4, cube(6)),
        Arguments.of(3, cube(5)),
        Arguments.of(4, plane(13, 0, 1, 3, 9)),
        Arguments.of(6, plane(31, 0, 1, 3, 8, 12, 18)),
        Arguments.of(8, plane(57, 0, 1, 3, 13, 32, 36, 43, 52)),
        Arguments.of(7, hoffmanSingleton()),
        Arguments.of(2, Maps.cycle(70)),
        Arguments.of(1, Maps.path(300)));
  }

  @ParameterizedTest
  @MethodSource("textbook")
  void theTextbooksGraphsUnderOtherNumberings(int number, boolean[][] a) {
    for (int seed = 0; seed < (Effort.isFull() ? 3 : 1); seed++) {
      assertProves(number, shuffled(a, seed), Rules.ROBBER_MAY_WAIT);
    }
  }

  /** A cube of dimension d needs (d + 1) / 2 cops, rounded up, and a product of k cycles k + 1. */
  @Test
  @Tag("slow")
  void graphsThatNoTableCanHoldAreProved() {
    assertProves(5, cube(8), Rules.ROBBER_MAY_WAIT);
    assertProves(4, torus(5, 6, 6), Rules.ROBBER_MAY_WAIT);
    // A guard settles this number, and the certificate then needs a longer search.
    assertCertifies(3, torus(18, 18), Rules.ROBBER_MAY_WAIT);
  }

  /** The strategy that is found has one size, so the search has made the same choices. */
  @ParameterizedTest
  @EnumSource
  void theNumberingChangesNoSearch(Rules rules) {
    for (boolean[][] a : List.of(torus(4, 4, 5), torus(7, 11), cube(7))) {
      Set<Long> sizes = new HashSet<>();
      for (int seed = 0; seed < 3; seed++) {
        CityMap map = CityMap.of(a.length, shuffled(a, seed));
        sizes.add(Certificates.proveCopNumber(map, rules, GO_ON).orElseThrow().lines().count());
      }
      assertEquals(1, sizes.size(), () -> sizes + " lines for\n" + Maps.text(a));
    }
  }

  /**
   * A long tail takes a small graph past the size at which it is renumbered. The checker is the
   * judge.
   */
  @ParameterizedTest
  @EnumSource
  void aRenumberedPieceIsProvedInTheInputsNumbers(Rules rules) {
    Random random = new Random(2);
    for (int run = 0; run < Effort.runs(5); run++) {
      boolean[][] a =
          shuffled(
              Maps.where(
                  72, (u, v) -> (v == u + 1 && v != 70) || (v < 10 && random.nextInt(5) == 0)),
              run);
      assertCertifies(TeamSolver.copNumber(CityMap.of(a.length, a), rules), a, rules);
    }
  }

  private static boolean[][] shuffled(boolean[][] a, int seed) {
    List<Integer> label = new ArrayList<>(IntStream.range(0, a.length).boxed().toList());
    Collections.shuffle(label, new Random(seed));
    return Maps.where(a.length, (u, v) -> a[label.get(u)][label.get(v)]);
  }

  private static boolean[][] torus(int... lengths) {
    return Maps.where(
        IntStream.of(lengths).reduce(1, Math::multiplyExact),
        (u, v) -> {
          int distance = 0;
          int place = 1;
          for (int length : lengths) {
            int apart = Math.abs(u / place % length - v / place % length);
            distance += Math.min(apart, length - apart);
            place *= length;
          }
          return distance == 1;
        });
  }

  /** GP(26, 10) needs four cops, says the benchmark's C++ peer. Only the game of three shows it. */
  @Test
  @Tag("slow")
  void aLostGameOfThreeCopsIsCertified() {
    assertProves(4, petersen(26, 10), Rules.ROBBER_MAY_WAIT);
  }

  /** These are what users have stored. They must never be made anew. */
  @ParameterizedTest
  @CsvSource({"ring-and-lone-corner, 3, false", "no-haven, 2, false", "plane-of-order-3, 4, true"})
  void aStoredCertificateIsStillVerified(String name, int number, boolean mayWait) {
    String stem = "samples/proofs/cop-number/" + name;
    assertEquals(
        Command.answered("VERIFIED\n" + number + "\n"),
        Command.solve(
            "cops",
            stem + ".edges",
            "--format=edges",
            "--cop-number",
            "--robber-may-wait=" + mayWait,
            "--verify",
            stem + ".proof"));
  }

  @Test
  void aSearchThatRunsOutGivesItsBoundsAndTheStreamGoesOn() {
    String stream = "IheA@GUAo\nDhc\n";
    String stopped = "cops --format graph6 --robber-may-wait --cop-number --time-limit 1e-9";
    Command plain = Command.pipe(stream, stopped.split(" "));
    assertTrue(plain.status() == 3 && plain.out().matches("[12]\\.\\.[3-5]\n2\n"), plain::toString);
    assertTrue(
        Command.pipe(stream, (stopped + " --json").split(" "))
            .out()
            .matches(
                "\\{\"copNumberAtLeast\":[12],\"copNumberAtMost\":[3-5]}\n\\{\"copNumber\":2}\n"));
    assertTrue(
        Command.pipe(stream, (stopped + " --explain").split(" "))
            .out()
            .contains("since the time ran out"));
    assertTrue(plain.err().endsWith("the time ran out; raise --time-limit\n"), plain::toString);
    Command proof = Command.pipe("IheA@GUAo", (stopped + " --proof").split(" "));
    assertEquals(new Command(3, "", proof.err()), proof);
    assertTrue(proof.err().endsWith("the time ran out\n"), proof::toString);
    assertEquals(2, Command.pipe(stream, (stopped + " --proof").split(" ")).status());
  }

  /** The 4-cube is where the two rules differ. */
  @Test
  void aCopNumberNamesItsGame() {
    String cube = Maps.text(cube(4));
    assertEquals(
        Command.answered("2\n"), Command.pipe(cube, "cops", "--cop-number", "--robber-must-move"));
    assertEquals(
        Command.answered("3\n"), Command.pipe(cube, "cops", "--cop-number", "--robber-may-wait"));
    assertEquals(
        Command.refused(
            "cops: --cop-number needs a rule: --robber-may-wait for the textbooks' game, or --robber-must-move for the contest's (see solve cops --help)"),
        Command.pipe(cube, "cops", "--cop-number"));
  }

  @Test
  void aNumberNeedsNoBestChase() {
    assertEquals(
        Command.answered("{\"copNumber\":7}\n"),
        Command.pipe(
            Maps.text(hoffmanSingleton()), "cops", "--robber-may-wait", "--cop-number", "--json"));
  }

  /** A cube of dimension 10 needs 6 cops. */
  @Test
  void aStoppedSearchKeepsWhatTheCountHasProved() {
    CityMap map = CityMap.of(1024, cube(10));
    CopNumberBounds bounds =
        TeamSolver.copNumberBounds(map, Rules.ROBBER_MAY_WAIT, (atLeast, atMost) -> atLeast < 6);
    assertTrue(
        bounds.atLeast() == 6 && !bounds.isExact() && bounds.obstacle().isPresent(),
        bounds::toString);
  }

  @Test
  void aCertificateCannotAskForUnboundedMemory() {
    CityMap map = CityMap.of(5_000, Maps.where(5_000, (u, v) -> u == 0));
    int most = 1_000_000_000 / (1_000 + 5_000 + 16 * 2);
    StringBuilder text =
        new StringBuilder(
            "solve-proof 1 cop-number\nanswer 3\nrule robber-may-wait\npiece 0 3\nstart 0 0 0\n");
    IntStream.rangeClosed(0, most)
        .forEach(
            team -> text.append("safe " + team / 4_000 + " " + (1_000 + team % 4_000) + " / 1\n"));
    assertEquals(
        "the certificate lists over " + most + " teams for one piece",
        assertThrows(
                IllegalArgumentException.class,
                () -> Certificates.verifyCopNumber(map, Rules.ROBBER_MAY_WAIT, text.toString()))
            .getMessage());
  }
}
