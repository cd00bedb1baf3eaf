package solve.cops.team;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import solve.cops.bits.Bits;
import solve.cops.bits.Graph;

/**
 * Guesses good starts and moves for {@link Pursuit}. The robber's <em>room</em> is the set of
 * vertices that the robber reaches before any cop. A good move leaves little room, and leaves each
 * of the robber's replies near the cops.
 */
final class Approach {
  /**
   * The weight of a reply that is won already. Moves that lead to such replies keep a strategy
   * small. Penalties are squared distances, so at 0.3 such a reply may be nearly twice as far away
   * as a new one.
   */
  static final double WON = 0.3;

  /** The exponent of the penalty in a move's cost. It is small, so that it mostly breaks ties. */
  private static final double NEARNESS = 0.02;

  /** How many times each cop is placed. Each pass costs the same and changes less than the last. */
  private static final int PASSES = 3;

  /** The most vertices sampled as a cop's start, which keeps a pass O(N), not O(N²). */
  private static final int MOST_CANDIDATES = 256;

  /** The cost of looking a team up, which sorts and hashes it, in vertex visits. */
  private static final int LOOKUP = 100;

  /** The fixed cost of a call, apart from its loop, in vertex visits. */
  private static final int OVERHEAD = 10;

  /** The work so far, in vertex visits. Work is counted, not timed, so that runs are repeatable. */
  long work;

  private final Graph graph;
  private final boolean robberMayWait;
  private final boolean isPair;
  private final Budget budget;
  private final Random random = new Random(0);

  /** The distances between vertices. Rows here and in the next two tables are built on demand. */
  private final int[][] distances;

  private final float[][] penaltyRows;
  private final int[][] steps;

  /** Each vertex's distances as one bit set per binary digit, so that 64 are compared at once. */
  private final long[][][] digits;

  private final int digitCount;

  Approach(Graph graph, boolean robberMayWait, int cops, Budget budget) {
    isPair = cops == 2;
    this.graph = graph;
    this.robberMayWait = robberMayWait;
    this.budget = budget;
    distances = new int[graph.vertices()][];
    penaltyRows = new float[graph.vertices()][];
    steps = new int[graph.vertices()][];
    digits = new long[graph.vertices()][][];
    digitCount = Integer.SIZE - Integer.numberOfLeadingZeros(2 * eccentricity(0));
  }

  /**
   * Returns a start, found by placing each cop in turn nearest to the vertices that are far from
   * the other cops. With {@code surround}, the first aim is that every step of the robber should
   * lead nearer to some cop.
   */
  int[] start(int cops, boolean surround, long mostWork) {
    int vertices = graph.vertices();
    int[] team = random.ints(cops, 0, vertices).toArray();
    for (int turn = 0; turn < PASSES * cops && work < mostWork; turn++) {
      budget.checkTime();
      int cop = turn % cops;
      int[] others =
          IntStream.range(0, cops)
              .filter(other -> other != cop)
              .map(other -> team[other])
              .toArray();
      double[] weights =
          IntStream.range(0, vertices).mapToDouble(robber -> weightOf(others, robber)).toArray();
      int[] away = surround ? stepsAway(others) : new int[0];
      double least = Double.MAX_VALUE;
      int offset = random.nextInt(vertices);
      for (int index = 0, last = team[cop]; index <= Math.min(vertices, MOST_CANDIDATES); index++) {
        int vertex =
            index == 0
                ? last
                : vertices > MOST_CANDIDATES
                    ? random.nextInt(vertices)
                    : (offset + index) % vertices;
        double cost = startCost(vertex, weights, away);
        team[cop] = cost < least ? vertex : team[cop];
        least = Math.min(least, cost);
      }
    }
    return team;
  }

  /** Returns the {@link #penalty}, read from the cops' rows so that no robber's row is built. */
  private double weightOf(int[] team, int robber) {
    return IntStream.of(team)
        .mapToDouble(cop -> penaltiesFrom(cop)[robber])
        .reduce(1, (a, b) -> a * b);
  }

  /** Returns the robber's steps that lead nearer to none of the cops, as flat (from, to) pairs. */
  private int[] stepsAway(int[] team) {
    IntStream.Builder away = IntStream.builder();
    for (int from = 0; from < graph.vertices(); from++) {
      for (int to : stepsOf(from)) {
        int cop = 0;
        while (cop < team.length
            && distancesFrom(team[cop])[to] >= distancesFrom(team[cop])[from]) {
          cop++;
        }
        work += cop + 1;
        if (cop == team.length && to != from) {
          away.add(from).add(to);
        }
      }
    }
    return away.build().toArray();
  }

  private double startCost(int cop, double[] weights, int[] away) {
    int[] fromCop = distancesFrom(cop);
    float[] penalties = penaltiesFrom(cop);
    double total = 0;
    for (int robber = 0; robber < fromCop.length; robber++) {
      total += weights[robber] * penalties[robber];
    }
    int free = 0;
    for (int at = 0; at < away.length; at += 2) {
      free += fromCop[away[at + 1]] >= fromCop[away[at]] ? 1 : 0;
    }
    work += fromCop.length + away.length;
    // The logarithm of a double is under 1,000, so it only breaks ties.
    return free + Math.log1p(total) / 1e3;
  }

  /** Chooses among the cops' moves from one position. */
  final class Choice {
    private final int[] team;
    private final int[] replies;

    /** For each cop and each step of that cop, the room left to the robber, as a bit set. */
    private final long[][][] left;

    Choice(int[] team, int robber) {
      this.team = team;
      replies = replies(robber);
      left = new long[team.length][][];
      for (int cop = 0; cop < team.length; cop++) {
        int[] own = stepsOf(team[cop]);
        left[cop] = new long[own.length][];
        for (int step = 0; step < own.length; step++) {
          left[cop][step] = room(own[step], robber);
        }
      }
    }

    /**
     * Returns each cop's next vertex, or an empty array if no move is found. A local search
     * improves one cop's step at a time, from cop {@code first} on.
     *
     * @param outlooks gives, for a team, the weight of each robber vertex
     */
    int[] best(int first, Function<int[], IntToDoubleFunction> outlooks) {
      int[] next = team.clone();
      int[] chosen = new int[team.length];
      // All the cops first close in, since one cop's step alone may not shrink the robber's room.
      for (int cop = 0; cop < team.length; cop++) {
        chosen[cop] = closest(next, cop);
      }
      double least = costOf(next, chosen, outlooks);
      for (int turn = 0, same = 0;
          same < team.length
              && least > Double.NEGATIVE_INFINITY
              && turn < (PASSES + 1) * team.length;
          turn++) {
        int cop = (first + turn) % team.length;
        int best = chosen[cop];
        same++;
        int current = best;
        for (int step = 0; step < left[cop].length && least > Double.NEGATIVE_INFINITY; step++) {
          if (step == current) {
            continue;
          }
          chosen[cop] = step;
          next[cop] = stepsOf(team[cop])[step];
          double cost = costOf(next, chosen, outlooks);
          if (cost < least - 1e-9) {
            least = cost;
            best = step;
            same = 1;
          }
        }
        chosen[cop] = best;
        next[cop] = stepsOf(team[cop])[best];
      }
      return least < Double.POSITIVE_INFINITY ? next : new int[0];
    }

    /**
     * Returns a move's cost; lower is better. A move whose replies are all won costs negative
     * infinity whatever room it leaves, since it adds no position to the strategy.
     */
    private double costOf(int[] next, int[] chosen, Function<int[], IntToDoubleFunction> outlooks) {
      work += LOOKUP + OVERHEAD + (long) team.length * replies.length;
      IntToDoubleFunction outlook = outlooks.apply(next);
      double total = 0;
      boolean isWon = true;
      for (int reply : replies) {
        double penalty = penalty(next, reply);
        double weight = penalty > 0 ? outlook.applyAsDouble(reply) : 0;
        total += penalty * weight;
        isWon &= weight <= WON;
      }
      return isWon
          ? Double.NEGATIVE_INFINITY
          : Math.log(1 + roomLeft(chosen)) + NEARNESS * Math.log(total);
    }

    /** Moves one cop of {@code next} nearest to the robber's replies; returns the step's index. */
    private int closest(int[] next, int cop) {
      int[] own = stepsOf(team[cop]);
      int best = 0;
      double least = Double.POSITIVE_INFINITY;
      for (int step = 0; step < own.length; step++) {
        next[cop] = own[step];
        double total = penaltyOfReplies(next);
        best = total < least ? step : best;
        least = Math.min(least, total);
      }
      next[cop] = own[best];
      return best;
    }

    private int roomLeft(int[] chosen) {
      int size = 0;
      for (int word = 0; word < left[0][0].length; word++) {
        long bits = -1;
        for (int cop = 0; cop < team.length; cop++) {
          bits &= left[cop][chosen[cop]][word];
        }
        size += Long.bitCount(bits);
      }
      return size;
    }

    private double penaltyOfReplies(int[] next) {
      double total = 0;
      for (int reply : replies) {
        total += penalty(next, reply);
      }
      work += OVERHEAD + (long) team.length * replies.length;
      return total;
    }
  }

  /** Returns the vertices that are farther from the cop than from the robber, as a bit set. */
  private long[] room(int cop, int robber) {
    long[] room = new long[Bits.words(graph.vertices())];
    long[][] copDigits = digitsOf(cop);
    long[][] robberDigits = digitsOf(robber);
    for (int digit = 0; digit < digitCount; digit++) {
      long[] fromCop = copDigits[digit];
      long[] fromRobber = robberDigits[digit];
      for (int word = 0; word < room.length; word++) {
        room[word] =
            (fromCop[word] & ~fromRobber[word])
                | (~(fromCop[word] ^ fromRobber[word]) & room[word]);
      }
    }
    // The robber moves first and a wait takes a move, so staying beside the cop is no room.
    room[robber >> 6] &= ~(graph.hasEdge(cop, robber) ? 1L << robber : 0);
    work += (long) digitCount * room.length / 4; // The JIT does four words at a time.
    return room;
  }

  private long[][] digitsOf(int vertex) {
    if (digits[vertex] == null) {
      int[] row = distancesFrom(vertex);
      digits[vertex] = new long[digitCount][Bits.words(row.length)];
      for (int other = 0; other < row.length; other++) {
        for (int digit = 0; digit < digitCount; digit++) {
          digits[vertex][digit][other >> 6] |= (long) (row[other] >> digit & 1) << other;
        }
      }
    }
    return digits[vertex];
  }

  /** Returns the product of the robber's distance penalties to the cops; 0 if dominated. */
  private double penalty(int[] team, int robber) {
    double product = 1;
    float[] row = penaltiesFrom(robber);
    for (int cop = 0; cop < team.length && product > 0; cop++) {
      product *= row[team[cop]];
    }
    return product;
  }

  /**
   * Returns each vertex's penalty from {@code source}: the square of its distance beyond the
   * neighbours. For two cops, a vertex with more shortest paths counts as a little nearer, since
   * more of the robber's steps lead toward it. That halves their strategy on a grid, but misleads
   * cops who could surround the robber.
   */
  private float[] penaltiesFrom(int source) {
    if (penaltyRows[source] == null) {
      int[] row = distancesFrom(source);
      double[] paths = isPair ? shortestPaths(source) : new double[0];
      penaltyRows[source] = new float[row.length];
      for (int vertex = 0; vertex < row.length; vertex++) {
        double past = Math.max(0, row[vertex] - 1);
        penaltyRows[source][vertex] =
            (float) (past * past * (isPair ? Math.pow(paths[vertex], -NEARNESS) : 1));
      }
    }
    return penaltyRows[source];
  }

  /** Returns the number of shortest paths from {@code source} to each vertex. */
  private double[] shortestPaths(int source) {
    int[] row = distancesFrom(source);
    long[] byDistance = new long[row.length];
    Arrays.setAll(byDistance, vertex -> (long) row[vertex] << Integer.SIZE | vertex);
    Arrays.sort(byDistance);
    double[] paths = new double[row.length];
    paths[source] = 1;
    for (long key : byDistance) {
      int vertex = (int) key;
      for (int next : stepsOf(vertex)) {
        paths[next] += row[next] > row[vertex] ? paths[vertex] : 0;
      }
      work += OVERHEAD + stepsOf(vertex).length;
    }
    return paths;
  }

  int[] replies(int robber) {
    return robberMayWait ? stepsOf(robber) : graph.neighbours(robber);
  }

  int eccentricity(int vertex) {
    return Arrays.stream(distancesFrom(vertex)).max().orElseThrow();
  }

  /** Returns the vertex's closed neighbourhood, cached. */
  private int[] stepsOf(int vertex) {
    if (steps[vertex] == null) {
      steps[vertex] = graph.neighbourhood(vertex, true);
    }
    return steps[vertex];
  }

  private int[] distancesFrom(int vertex) {
    if (distances[vertex] == null) {
      distances[vertex] = graph.distancesFrom(vertex);
      work += (long) distances.length * Bits.words(distances.length);
    }
    return distances[vertex];
  }
}
