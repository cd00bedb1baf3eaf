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
 * @param moves in an order in which each leads only to earlier ones
 */
public record Strategy(int[] start, List<Move> moves) {
  /**
   * How to win. Teams are ascending, and it is asked only about a robber whom they do not dominate.
   */
  interface Policy {
    int[] start();

    /** Where each cop goes. */
    int[] move(int[] team, int robber);

    /** It falls with every move. */
    int movesLeft(int[] team, int robber);
  }

  /** Where each cop of a team goes, if the robber is on one of these vertices. */
  public record Move(Team team, int[] next, int[] robbers) {}

  /** Follows every reply of the robber, the longest games first. */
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

  /**
   * Files each robber whom the team does not dominate under the moves that are left against him.
   */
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
