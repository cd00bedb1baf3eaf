package solve.cops.team;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import solve.cops.bits.Graph;

/**
 * An upper bound: a depth-first search for a winning strategy. The cops try the moves that {@link
 * Approach} likes best, and each is checked against every reply. A failure proves nothing. A search
 * that fails often begins again from another start, and keeps the positions that it has won.
 */
final class Pursuit implements Strategy.Policy {
  /**
   * The most moves tried per position. It is low, since a failure costs TRIES to the power depth.
   */
  private static final int TRIES = 3;

  /** The most starts tried. More failures suggest too few cops, and the full game then decides. */
  private static final int MOST_STARTS = 400;

  /**
   * Up to this eccentricity the given start is tried first, since every vertex is near the cops.
   */
  private static final int NARROW = 4;

  /**
   * The number of failed positions after which a start is given up. A good start fails mostly on
   * its first positions, and each win forgives a tenth of a failure, so a large strategy that is
   * growing goes on.
   */
  private static final int FAILURES_FORGIVEN = 300;

  private static final double FORGIVEN_PER_WIN = 0.1;

  /** How many times a chase may cross the graph before cornering. A longer chase is circling. */
  private static final int CROSSINGS = 6;

  private static final int CORNERING_MOVES = 20;

  /** The limit on the search's depth, so that the recursion fits a thread's usual stack. */
  private static final int DEEPEST = 1_000;

  /** The memory for a plan with its map entry and key, doubled to leave the collector room. */
  private static final long BYTES_PER_POSITION = 400;

  /** Where each cop goes, and the most moves until they dominate the robber. */
  private record Plan(int[] next, int moves) {}

  /** The plan of a position that is being searched, or has failed. */
  private static final Plan NONE = new Plan(new int[0], Integer.MAX_VALUE);

  private record Position(Map<Integer, Plan> ofTeam, int robber) {}

  /** The plans by team, and then by robber. */
  private final Map<Team, Map<Integer, Plan>> plans = new HashMap<>();

  /** The positions that have {@link #NONE}, oldest first. */
  private final Deque<Position> open = new ArrayDeque<>();

  private final Graph graph;
  private final Budget budget;
  private final Approach approach;
  private int[] start;
  private int starts;
  private int deepest;
  private long mostWork;
  private long positionsLeft = Runtime.getRuntime().maxMemory() / BYTES_PER_POSITION;
  private double failuresLeft;

  /** Prepares a search on a connected graph. The cops have {@code start} until the search runs. */
  Pursuit(Graph graph, boolean robberMayWait, int[] start, Budget budget) {
    this.graph = graph;
    this.start = sorted(start);
    this.budget = budget;
    approach = new Approach(graph, robberMayWait, start.length, budget);
  }

  /** Resumes the search, up to {@code work} vertex visits in all; returns whether the cops win. */
  boolean wins(double work) {
    mostWork = (long) work;
    int[] anywhere = IntStream.range(0, graph.vertices()).toArray();
    while (hasBudget()) {
      if (failuresLeft <= 0) {
        if (starts++ == MOST_STARTS) {
          positionsLeft = 0;
          break;
        }
        // On a narrow graph any start may do. Two cops can seldom surround the robber, and their
        // strategy is smaller if they keep together.
        if (starts > 1 || approach.eccentricity(start[0]) > NARROW) {
          start =
              sorted(approach.start(start.length, starts % 2 == 0 || start.length > 2, mostWork));
        }
        deepest = Math.min(DEEPEST, CORNERING_MOVES + CROSSINGS * approach.eccentricity(start[0]));
        failuresLeft = FAILURES_FORGIVEN;
      }
      if (longest(start, anywhere, 0) < NONE.moves) {
        return true;
      }
      reopen(0);
      failuresLeft = hasBudget() ? 0 : failuresLeft;
    }
    return false;
  }

  private boolean hasBudget() {
    return approach.work < mostWork && positionsLeft > 0;
  }

  @Override
  public int[] start() {
    return start;
  }

  @Override
  public int[] move(int[] team, int robber) {
    return plansOf(team).getOrDefault(robber, NONE).next;
  }

  @Override
  public int movesLeft(int[] team, int robber) {
    return plansOf(team).getOrDefault(robber, NONE).moves;
  }

  private Map<Integer, Plan> plansOf(int[] team) {
    return plans.getOrDefault(Team.of(team), Map.of());
  }

  /**
   * Searches the team's position against each of {@code robbers}. Returns the most moves needed to
   * dominate one, or {@code NONE.moves} if any search fails.
   */
  private int longest(int[] team, int[] robbers, int depth) {
    Map<Integer, Plan> known = plans.computeIfAbsent(new Team(team), none -> new HashMap<>(2));
    int longest = 0;
    for (int index = 0; index < robbers.length && longest < NONE.moves; index++) {
      int robber = robbers[index];
      if (!graph.dominates(team, robber)) {
        Plan plan = known.putIfAbsent(robber, NONE);
        longest =
            Math.max(
                longest,
                (plan == null ? search(team, new Position(known, robber), depth) : plan).moves);
      }
    }
    return longest;
  }

  private Plan search(int[] team, Position position, int depth) {
    budget.checkTime();
    int older = open.size();
    open.add(position);
    Approach.Choice choice = approach.new Choice(team, position.robber);
    for (int tried = 0;
        tried < TRIES && depth < deepest && failuresLeft > 0 && hasBudget();
        tried++) {
      int[] next = choice.best(tried, this::outlookOf);
      if (next.length == 0) {
        break;
      }
      int longest = longest(sorted(next), approach.replies(position.robber), depth + 1);
      if (longest < NONE.moves) {
        // Forget the later failures, which may be due only to this position not yet being won.
        reopen(older);
        Plan plan = new Plan(next, longest + 1);
        position.ofTeam.put(position.robber, plan);
        positionsLeft--;
        failuresLeft += FORGIVEN_PER_WIN;
        return plan;
      }
    }
    failuresLeft -= hasBudget() ? 1 : 0;
    return NONE;
  }

  /** Returns each reply's weight: low if already won, infinite if open or failed, else 1. */
  private IntToDoubleFunction outlookOf(int[] team) {
    Map<Integer, Plan> known = plansOf(team);
    if (known.isEmpty()) {
      return robber -> 1;
    }
    return robber -> {
      Plan plan = known.get(robber);
      return plan == null ? 1 : plan.moves == NONE.moves ? Double.POSITIVE_INFINITY : Approach.WON;
    };
  }

  private void reopen(int kept) {
    while (open.size() > kept) {
      Position position = open.removeLast();
      position.ofTeam.remove(position.robber);
    }
  }

  private static int[] sorted(int[] team) {
    return Team.of(team).cops();
  }
}
