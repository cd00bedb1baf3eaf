package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TeamStrategyTest {
  @Test
  void everyRobberIsCaughtAsSoonAsTheLiteralGameAllows() {
    IntStream.rangeClosed(1, 4).forEach(n -> Maps.forAll(n, TeamStrategyTest::playAll));
    Random random = new Random(1);
    for (int n = 5; n <= 8; n++) {
      playAll(Maps.cycle(n));
      playAll(Maps.path(n));
      playAll(Maps.random(n, random));
    }
  }

  private static void playAll(boolean[][] a) {
    for (Rules rules : Rules.values()) {
      for (int cops = 1; cops <= 3; cops++) {
        LiteralTeamGame game = new LiteralTeamGame(a, rules == Rules.ROBBER_MAY_WAIT, cops);
        TeamStrategy strategy = new TeamStrategy(rules, cops);
        assertEquals(game.start(), strategy.start(a.length, a), Maps.text(a) + rules);
        for (int robber = 0; robber < a.length && !game.start().isEmpty(); robber++) {
          follow(a, game, strategy, List.of(robber));
        }
      }
    }
  }

  /** Replays the robber's walk, checks the team's last move, and then tries each of his replies. */
  private static void follow(
      boolean[][] a, LiteralTeamGame game, TeamStrategy strategy, List<Integer> walk) {
    List<Integer> before = List.of();
    List<Integer> team = strategy.start(a.length, a);
    for (int corner : walk) {
      before = team;
      team = strategy.nextMove(corner);
    }
    int robber = walk.get(walk.size() - 1);
    String where = Maps.text(a) + walk + before + team;
    assertTrue(game.jointMoves(before).contains(team), where);
    if (before.contains(robber)) {
      assertEquals(before, team, where);
    }
    if (team.contains(robber)) {
      assertThrows(IllegalStateException.class, () -> strategy.nextMove(robber), where);
      return;
    }
    for (int reply : game.replies(robber)) {
      assertTrue(game.moves(team, reply) < game.moves(before, robber), where);
      List<Integer> longer = new ArrayList<>(walk);
      longer.add(reply);
      follow(a, game, strategy, longer);
    }
  }

  @Test
  void aCallOutOfTurnOrAnIllegalMoveIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> new TeamStrategy(0));
    TeamStrategy strategy = new TeamStrategy(2);
    assertThrows(IllegalStateException.class, () -> strategy.nextMove(0));
    List<Integer> start = strategy.start(20, Maps.cycle(20));
    int robber = (start.get(1) + 5) % 20;
    assertThrows(IllegalArgumentException.class, () -> strategy.nextMove(20));
    strategy.nextMove(robber);
    assertThrows(IllegalArgumentException.class, () -> strategy.nextMove(robber));
    assertThrows(IllegalArgumentException.class, () -> strategy.nextMove((robber + 2) % 20));
    assertEquals(2, strategy.nextMove((robber + 1) % 20).size());
    assertEquals(List.of(), strategy.start(3, new boolean[3][3]));
    assertThrows(IllegalStateException.class, () -> strategy.nextMove(0));
  }
}
