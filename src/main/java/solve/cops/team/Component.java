package solve.cops.team;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import solve.cops.bits.Bits;
import solve.cops.bits.CanonicalOrder;
import solve.cops.bits.Graph;
import solve.cops.retrograde.Retrograde;

/** The bounds on the cop number of one connected component, and the ways to narrow them. */
public final class Component {
  /** The guarded paths tried, one game each: from the first, middle and last vertex. */
  private static final int GUARDED_PATHS = 3;

  /**
   * The fraction of a game's work that the {@link Pursuit} search may do before that game. The
   * search's steps take about three times as long, so a search that cannot succeed adds half to the
   * time.
   */
  private static final double SHARE = 1.0 / 6;

  /** A search's work limit, some tens of seconds. With more, its strategy would fill the heap. */
  private static final double MOST_WORK = 1e10;

  /**
   * The work limit of a quick search, under a second. It is for a bound that is not expected to be
   * the answer, or before a cheaper game.
   */
  private static final double LITTLE_WORK = 1.2e8;

  /** The table size, in words (240 MB), above which the whole game may not fit the heap. */
  private static final double LARGE_TABLE = 3e7;

  /**
   * For each vertex of the component, its number in the whole graph. A large component is numbered
   * in {@link CanonicalOrder}, since the time of a search would otherwise be a matter of luck.
   */
  public final int[] members;

  private final Graph graph;
  private final boolean robberMayWait;
  private final Budget budget;
  private final int[] dominating;

  /** The latest search with as many cops as the lower bound, which {@link #strategy} may resume. */
  private Optional<Pursuit> unfinished = Optional.empty();

  /** The lower bound at which {@link #narrow} ran last. */
  private int narrowedFrom;

  int lower = 1;
  int upper;
  String whyNoFewer = "";
  String whyEnough = "every corner has a cop on it or beside it";

  /**
   * The haven that proves the lower bound, as {@code pursuit} proves the upper. Either is empty if
   * the proof is a whole game, which is too large to keep.
   */
  private BitSet haven = new BitSet();

  private Optional<Pursuit> pursuit;

  Component(Graph whole, int[] members, boolean robberMayWait, Budget budget) {
    this.members = members.clone();
    if (members.length > Long.SIZE) {
      int[] order = CanonicalOrder.of(whole.induced(members));
      Arrays.setAll(this.members, vertex -> members[order[vertex]]);
    }
    this.graph = whole.induced(this.members);
    this.robberMayWait = robberMayWait;
    this.budget = budget;
    dominating = graph.dominatingSet();
    upper = dominating.length;
    pursuit = Optional.of(newPursuit(upper));
  }

  /** Narrows the bounds by the one-cop game and by havens, which need no table of several cops. */
  void estimate() {
    if (upper > 1) {
      record(1, Retrograde.bestStart(graph, robberMayWait) >= 0);
    }
    for (boolean escapes = true; escapes && lower < upper; ) {
      BitSet found = Haven.against(lower, graph, robberMayWait, budget);
      escapes = !found.isEmpty();
      if (escapes) {
        haven = found;
        lower++;
        whyNoFewer =
            "he keeps to "
                + found.cardinality()
                + " corners, and from each he has more steps than they can stand on or beside";
      }
    }
  }

  /** Narrows the bounds until they meet. The {@link Pursuit} search resumes before each game. */
  void settle() {
    while (lower < upper) {
      Pursuit search = newPursuit(lower);
      unfinished = Optional.of(search);
      if (pursues(search, LITTLE_WORK)) {
        return;
      }
      // One cop can guard a shortest path (Aigner and Fromme). If the others then win, the game of
      // all K, which is about N / K times as large, need not be played.
      for (int tried = 0; tried < GUARDED_PATHS; tried++) {
        if (winsBefore(search, lower - 1, (tried + 1) * workOf(lower - 1))) {
          return;
        }
        long[] path = graph.pathToFarthest(tried * (graph.vertices() - 1) / (GUARDED_PATHS - 1));
        if (new TeamGame(graph, robberMayWait, lower - 1, false, budget, path).copsWin()) {
          enough(
              lower,
              Optional.empty(),
              "one of them guards a shortest path, and the game of the others was played out");
          return;
        }
      }
      if (!winsBefore(search, lower, workOf(lower))) {
        record(lower, new TeamGame(graph, robberMayWait, lower, false, budget).copsWin());
      }
    }
  }

  /**
   * Runs the search before a game of {@code cops} cops, and returns whether it wins. The search
   * gets its share of {@code work}, the total up to the end of that game.
   */
  private boolean winsBefore(Pursuit search, int cops, double work) {
    if (tableWords(cops) > LARGE_TABLE && narrowedFrom != lower) {
      narrowedFrom = lower;
      narrow();
    }
    return pursues(search, Math.min(MOST_WORK, SHARE * work));
  }

  /** Estimates the words that a game reads, taking vertex 0's eccentricity as its rounds. */
  private double workOf(int cops) {
    int rounds = Arrays.stream(graph.distancesFrom(0)).max().orElseThrow();
    return rounds * TeamGame.workPerRound(graph, cops);
  }

  /** Lowers the upper bound by a bisection of quick searches, since a large game may never end. */
  private void narrow() {
    for (int failed = lower; failed + 1 < upper; ) {
      int cops = Math.min(2 * failed, (failed + upper) / 2);
      failed = pursues(newPursuit(cops), LITTLE_WORK) ? failed : cops;
    }
  }

  private void record(int cops, boolean copsWin) {
    if (copsWin) {
      enough(cops, Optional.empty(), "the whole game was played out");
    } else {
      lower = cops + 1;
      haven = new BitSet();
      whyNoFewer = "he has a safe answer to every start and every move";
    }
  }

  private void enough(int cops, Optional<Pursuit> how, String why) {
    upper = cops;
    pursuit = how;
    whyEnough = why;
  }

  private double tableWords(int cops) {
    return Multisets.estimate(graph.vertices(), cops) * Bits.words(graph.vertices());
  }

  private Pursuit newPursuit(int cops) {
    return new Pursuit(graph, robberMayWait, Arrays.copyOf(dominating, cops), budget);
  }

  private boolean pursues(Pursuit search, double mostWork) {
    int cops = search.start().length;
    if (search.wins(Math.min(mostWork, workOf(cops)))) {
      enough(cops, Optional.of(search), "a strategy was found, and checked against every reply");
    }
    return pursuit.equals(Optional.of(search));
  }

  /** Returns the component's lowest vertex, as numbered in the whole graph. */
  public int lowest() {
    return Arrays.stream(members).min().orElseThrow();
  }

  public int atMost() {
    return upper;
  }

  /** Returns a winning strategy for {@link #atMost} cops. It may have to solve their game. */
  public Strategy strategy() {
    if (pursuit.isEmpty() && tableWords(upper) > LARGE_TABLE) {
      pursues(
          unfinished
              .filter(search -> search.start().length == upper)
              .orElseGet(() -> newPursuit(upper)),
          MOST_WORK);
    }
    Strategy.Policy policy =
        pursuit.isPresent()
            ? pursuit.get()
            : new TeamChase(
                graph, robberMayWait, new TeamGame(graph, robberMayWait, upper, true, budget));
    return Strategy.of(graph, robberMayWait, policy, budget);
  }

  /** Returns a haven against one cop fewer than the lower bound; empty if none is known. */
  public BitSet haven() {
    return lower == 2 ? Haven.against(1, graph, robberMayWait, budget) : haven;
  }

  /** Solves and returns the game of one cop fewer than the lower bound, which the robber wins. */
  public TeamGame lostGame() {
    return new TeamGame(graph, robberMayWait, lower - 1, false, budget);
  }

  /** Returns the number of ways to place one cop fewer than the lower bound. */
  public double lostTeams() {
    return Multisets.estimate(graph.vertices(), lower - 1);
  }
}
