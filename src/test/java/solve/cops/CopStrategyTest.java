package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Effort;

class CopStrategyTest {
  @ParameterizedTest
  @EnumSource
  void isTimeOptimalAgainstEveryRobberOnEveryMapUpToSixCorners(Rules rules) {
    for (int n = 1; n <= (Effort.isFull() ? 6 : 5); n++) {
      Maps.forAll(
          n,
          a -> {
            LiteralGame game = new LiteralGame(a, rules == Rules.ROBBER_MAY_WAIT);
            assertEquals(
                game.start(), new CopStrategy(rules).start(a.length, a), () -> Maps.text(a));
            assertEquals(
                game.start(),
                CopsSolver.bestStart(CityMap.of(a.length, a), rules),
                () -> Maps.text(a));
            for (int robber = 0; robber < a.length && game.start() >= 0; robber++) {
              tryEveryReply(a, rules, game, List.of(robber));
            }
          });
    }
  }

  /** Replays the robber's corners, checks her last move, and goes on with each of his replies. */
  private static void tryEveryReply(
      boolean[][] a, Rules rules, LiteralGame game, List<Integer> robbers) {
    CopStrategy strategy = new CopStrategy(rules);
    int cop = strategy.start(a.length, a);
    int before = cop;
    for (int robber : robbers) {
      before = cop;
      cop = strategy.nextMove(robber);
    }
    int robber = robbers.get(robbers.size() - 1);
    assertTrue(cop == before || a[before][cop], () -> Maps.text(a) + robbers);
    if (cop != robber) {
      for (int reply : Maps.steps(a, robber, rules == Rules.ROBBER_MAY_WAIT)) {
        assertTrue(
            game.moves(cop, reply) < game.moves(before, robber), () -> Maps.text(a) + robbers);
        List<Integer> longer = new ArrayList<>(robbers);
        longer.add(reply);
        tryEveryReply(a, rules, game, longer);
      }
    }
  }

  private static void assertFails(
      Class<? extends Exception> kind, String message, Executable call) {
    assertEquals(message, assertThrows(kind, call).getMessage());
  }

  @Test
  void callsOutOfTurnThrowWithTheReason() {
    CopStrategy cop = new CopStrategy();
    String outOfTurn = "nextMove is out of turn: ";
    assertFails(
        IllegalStateException.class,
        outOfTurn + "start has not been called",
        () -> cop.nextMove(0));
    assertEquals(-1, cop.start(5, Maps.cycle(5)));
    assertFails(
        IllegalStateException.class, outOfTurn + "start returned -1", () -> cop.nextMove(0));
    assertEquals(0, cop.start(2, Maps.path(2)));
    assertEquals(1, cop.nextMove(1));
    assertFails(
        IllegalStateException.class,
        outOfTurn + "the robber has been caught",
        () -> cop.nextMove(0));
    assertEquals(0, cop.start(2, Maps.path(2)));
    assertThrows(IllegalArgumentException.class, () -> cop.start(3, Maps.path(2)));
    assertFails(
        IllegalStateException.class,
        outOfTurn + "the last start was refused",
        () -> cop.nextMove(1));
  }

  @Test
  void anImpossibleMoveThrowsAndLeavesTheGameAsItWas() {
    CopStrategy cop = new CopStrategy();
    Class<IllegalArgumentException> impossible = IllegalArgumentException.class;
    assertEquals(0, cop.start(4, Maps.cycle(4)));
    assertFails(impossible, "there is no corner 4, only 0 to 3", () -> cop.nextMove(4));
    assertFails(impossible, "there is no corner -1, only 0 to 3", () -> cop.nextMove(-1));
    assertEquals(0, cop.nextMove(2));
    assertFails(impossible, "the robber must move, but stayed on 2", () -> cop.nextMove(2));
    assertFails(impossible, "no alley leads the robber from 2 to 0", () -> cop.nextMove(0));
    assertEquals(3, cop.nextMove(3));
  }

  @Test
  void takesTheTopLeftOfALargerMatrix() {
    assertEquals(2, new CopStrategy().start(5, Maps.path(500)));
  }
}
