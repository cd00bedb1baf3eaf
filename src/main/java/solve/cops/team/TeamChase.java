package solve.cops.team;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import solve.cops.bits.Graph;

/** Both sides' best moves, read off a {@link TeamGame} that the cops win. */
public final class TeamChase implements Strategy.Policy {
  private final Graph graph;
  private final boolean robberMayWait;
  private final TeamGame game;

  /** The vertices of the cops and of the robber after each move, the start first. */
  public record Moves(List<int[]> cops, List<Integer> robber) {}

  /** Creates a chase from a game that was solved with {@code keepsMoves}. */
  public TeamChase(Graph graph, boolean robberMayWait, TeamGame game) {
    this.graph = graph;
    this.robberMayWait = robberMayWait;
    this.game = game;
  }

  /** Returns the play from the best start against the longest-lasting robber, up to the capture. */
  public Moves play() {
    int[] team = game.start();
    List<int[]> cops = new ArrayList<>();
    cops.add(team);
    int robber =
        longestLasting(game.multisets.rank(team), IntStream.range(0, graph.vertices()).toArray());
    List<Integer> robbers = new ArrayList<>(List.of(robber));
    for (int left = game.moves(game.multisets.rank(team), robber); left > 0; left--) {
      boolean isCaught = graph.dominates(team, robber);
      team = move(team, robber);
      if (!isCaught) {
        robber =
            longestLasting(game.multisets.rank(team), graph.neighbourhood(robber, robberMayWait));
        robbers.add(robber);
      }
      cops.add(team);
    }
    assert Arrays.stream(team).boxed().toList().contains(robber) : "the chase ends in a capture";
    return new Moves(cops, robbers);
  }

  @Override
  public int[] start() {
    return game.start();
  }

  @Override
  public int movesLeft(int[] team, int robber) {
    return game.moves(game.multisets.rank(team), robber);
  }

  @Override
  public int[] move(int[] team, int robber) {
    int[] next = team.clone();
    if (!catches(next, robber)) {
      step(next, 0, 0, graph.neighbourhood(robber, robberMayWait), movesLeft(team, robber) - 1);
    }
    return next;
  }

  private int longestLasting(int multiset, int[] robbers) {
    int best = robbers[0];
    for (int robber : robbers) {
      best = game.moves(multiset, robber) > game.moves(multiset, best) ? robber : best;
    }
    return best;
  }

  /** Moves a cop of {@code team} onto the robber if one is adjacent; returns whether one was. */
  private boolean catches(int[] team, int robber) {
    for (int cop = team.length - 1; cop >= 0; cop--) {
      if (graph.hasEdge(team[cop], robber)) {
        team[cop] = robber;
        return true;
      }
    }
    return false;
  }

  /**
   * Backtracks over the steps of the cops from index {@code cop} on, and returns whether it finds a
   * move, left in {@code team}, after which no reply lasts over {@code left} moves. The earlier
   * cops stand on {@code multiset}.
   */
  private boolean step(int[] team, int cop, int multiset, int[] replies, int left) {
    if (cop == team.length) {
      return game.moves(multiset, longestLasting(multiset, replies)) <= left;
    }
    int from = team[cop];
    for (int next : graph.neighbourhood(from, true)) {
      team[cop] = next;
      if (step(team, cop + 1, game.multisets.with(cop, multiset, next), replies, left)) {
        return true;
      }
    }
    team[cop] = from;
    return false;
  }
}
