package solve.cops.team;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import solve.cops.bits.Graph;

/**
 * The part of a winning strategy that can come up in play.
 *
 * @param moves the cops' moves, ordered so that each leads only to positions of earlier ones
 */
public record Strategy(int[] start, List<Move> moves) {
  /**
   * A way for the cops to win. Teams are ascending, and a policy is asked only about a robber whom
   * the team does not dominate.
   */
  interface Policy {
    int[] start();

    /** Returns each cop's next vertex. */
    int[] move(int[] team, int robber);

    /** Returns a bound on the moves still needed to win, which falls with every move. */
    int movesLeft(int[] team, int robber);
  }

  /** The cops' move from {@code team} to {@code next}, against any of {@code robbers}. */
  public record Move(Team team, int[] next, int[] robbers) {}

  /** Returns the policy's moves that can arise, following every reply, the longest games first. */
  static Strategy of(Graph graph, boolean robberMayWait, Policy policy, Budget budget) {
    int[][] replies = new int[graph.vertices()][];
    Arrays.setAll(replies, robber -> graph.neighbourhood(robber, robberMayWait));
    NavigableMap<Integer, Map<Team, Set<Integer>>> waiting = new TreeMap<>();
    reach(
        graph,
        policy,
        new Team(policy.start()),
        IntStream.range(0, graph.vertices()).toArray(),
        waiting);
    List<Move> moves = new ArrayList<>();
    while (!waiting.isEmpty()) {
      for (Map.Entry<Team, Set<Integer>> position : waiting.pollLastEntry().getValue().entrySet()) {
        budget.checkTime();
        for (Move move : movesOf(position.getKey(), position.getValue(), policy)) {
          moves.add(move);
          Team next = Team.of(move.next);
          for (int robber : move.robbers) {
            reach(graph, policy, next, replies[robber], waiting);
          }
        }
      }
    }
    Collections.reverse(moves);
    return new Strategy(policy.start(), moves);
  }

  /** Groups the robbers by the move that a team makes against them. */
  private static List<Move> movesOf(Team team, Set<Integer> robbers, Policy policy) {
    Map<List<Integer>, IntStream.Builder> groups = new LinkedHashMap<>();
    for (int robber : robbers) {
      groups
          .computeIfAbsent(
              Arrays.stream(policy.move(team.cops(), robber)).boxed().toList(),
              next -> IntStream.builder())
          .add(robber);
    }
    List<Move> moves = new ArrayList<>();
    groups.forEach(
        (next, group) ->
            moves.add(
                new Move(
                    team, next.stream().mapToInt(cop -> cop).toArray(), group.build().toArray())));
    return moves;
  }

  /** Adds each robber whom the team does not dominate to {@code waiting}, keyed by moves left. */
  private static void reach(
      Graph graph,
      Policy policy,
      Team team,
      int[] robbers,
      Map<Integer, Map<Team, Set<Integer>>> waiting) {
    for (int robber : robbers) {
      if (!graph.dominates(team.cops(), robber)) {
        waiting
            .computeIfAbsent(policy.movesLeft(team.cops(), robber), left -> new LinkedHashMap<>())
            .computeIfAbsent(team, same -> new TreeSet<>())
            .add(robber);
      }
    }
  }
}
