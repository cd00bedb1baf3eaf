package solve.cops.cases;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import solve.cops.CityMap;
import solve.cops.Cop;

/** The textbook retrograde analysis, with one mistake or none. */
final class TextbookCop implements Cop {
  enum Mistake implements Catalogue.Kind {
    NONE,
    NEVER_STEPS_AWAY,
    NEVER_STEPS_ASIDE,
    OVERWRITES_HER_MOVE,
    FORGETS_ONE_ESCAPE,
    COUNTS_HER_ALLEYS_FOR_HIS,
    ONE_COUNT_FOR_ALL_HER_CORNERS,
    ZERO_MEANS_NO_MOVE,
    DIGITS_JOINED_AS_A_KEY,
    ROBBER_MAY_WAIT,
    COP_MAY_NOT_WAIT,
    FORGETS_WHERE_SHE_STANDS,
    FORGETS_HER_START,
    BYTE_FOR_A_CORNER,
    MISSES_THE_LAST_CORNER,
    MISSES_THE_FIRST_CORNER,
    ANY_WON_POSITION,
    SHORTEST_PATH,
    GIVES_UP_ON_TWO_CORNERS,
    COUNTS_A_POSITION_TWICE,
    ONLY_TREES,
    ONLY_GRIDS,
    ONLY_START,
    // The rest are families, with a parameter k. As a corner, -1 is the last.
    NEVER_STEPS_ON_CORNER,
    FORGETS_HE_CAN_STEP_ON_CORNER,
    ROOM_FOR_ALLEYS,
    ROOM_FOR_CORNERS,
    ROUNDS,
    MOVES,
    WAITS,
    QUEUE,
    QUEUE_AT_ONE_TIME,
    MASK_BITS,
    KEY_BASE,
    KEY_BITS,
    // These count in k bits, with a sign if k is negative.
    COUNTS_UP,
    COUNTS_UP_TO_AT_LEAST,
    COUNTS_DOWN,
    COUNTS_DOWN_TO_AT_MOST,
    NARROW_DEGREE,
    NARROW_ROUND;

    @Override
    public Cop cop(int k) {
      return new TextbookCop(this, k);
    }
  }

  private final Mistake mistake;
  private final int k;
  private int moves;
  private int waited;
  private boolean[] forgotten;
  private int[][] next;
  private int[][] best;
  private int[][] closed;
  private final Queue<int[]> trapped = new ArrayDeque<>();
  private boolean[][] isTrapped;
  private CityMap map;
  private int cop;
  private int queued;
  private int[][] distance;
  private int[][] rounds;
  private final Set<Integer> keys = new HashSet<>();

  TextbookCop(Mistake mistake, int k) {
    this.mistake = mistake;
    this.k = k;
  }

  private boolean isAt(Mistake family, int corner) {
    return is(family) && corner == (k < 0 ? map.corners() + k : k);
  }

  private boolean is(Mistake other) {
    return mistake == other;
  }

  @Override
  public int start(int n, boolean[][] a) {
    map = CityMap.of(n, a);
    if (givesUp(n)) {
      return -1;
    }
    int first = is(Mistake.MISSES_THE_FIRST_CORNER) ? 1 : 0;
    int end = is(Mistake.MISSES_THE_LAST_CORNER) ? n - 1 : is(Mistake.ROOM_FOR_CORNERS) ? k : n;
    next =
        IntStream.range(0, n)
            .mapToObj(
                u ->
                    IntStream.of(neighbours(u))
                        .filter(v -> v >= first && v < end)
                        .limit(is(Mistake.ROOM_FOR_ALLEYS) ? k : n)
                        .toArray())
            .toArray(int[][]::new);
    distance = new int[n][];
    rounds = new int[n][n];
    best = new int[n][n];
    closed = new int[n][n];
    isTrapped = new boolean[n][n];
    forgotten = new boolean[n];
    for (int v = 0; v < n; v++) {
      Arrays.fill(best[v], -1);
      trapped.add(new int[] {v, v, 0});
      for (int to : next[v]) {
        forgotten[v] |= isAt(Mistake.FORGETS_HE_CAN_STEP_ON_CORNER, to);
      }
    }
    search();
    int start =
        IntStream.range(0, n)
            .filter(c -> !isAt(Mistake.NEVER_STEPS_ON_CORNER, c))
            .filter(c -> IntStream.of(best[c]).allMatch(move -> move >= 0))
            .reduce(-1, Math::max);
    cop = is(Mistake.FORGETS_HER_START) ? 0 : start;
    return start;
  }

  private boolean givesUp(int n) {
    return (is(Mistake.GIVES_UP_ON_TWO_CORNERS) && n == 2)
        || (is(Mistake.ONLY_TREES) && !MapSubtask.TREES.fits(map))
        || (is(Mistake.ONLY_GRIDS) && !MapSubtask.GRIDS.fits(map));
  }

  /** A shift by too many bits goes round, so that far corners share a bit. */
  private int[] neighbours(int u) {
    if (!is(Mistake.MASK_BITS)) {
      return map.neighbours(u);
    }
    long mask =
        IntStream.of(map.neighbours(u)).mapToLong(v -> 1L << (v % k)).reduce(0, (a, b) -> a | b);
    return IntStream.range(0, map.corners()).filter(v -> ((mask >> (v % k)) & 1) == 1).toArray();
  }

  private int distance(int u, int v) {
    if (distance[v] == null) {
      distance[v] = map.distancesFrom(v);
    }
    return distance[v][u];
  }

  private int narrow(int value) {
    int unused = Integer.SIZE - Math.abs(k);
    return k < 0 ? (value << unused) >> unused : (value << unused) >>> unused;
  }

  /** The usual queue holds the positions of both turns. */
  private boolean hasRoom() {
    return !(is(Mistake.QUEUE) && ++queued > k)
        && !(is(Mistake.QUEUE_AT_ONE_TIME) && trapped.size() >= k);
  }

  private boolean thinksOf(int c, int r, int move) {
    return switch (mistake) {
      case NEVER_STEPS_AWAY -> distance(move, r) <= distance(c, r);
      case NEVER_STEPS_ASIDE -> move == c || distance(move, r) != distance(c, r);
      case ZERO_MEANS_NO_MOVE -> move != 0;
      case DIGITS_JOINED_AS_A_KEY -> keys.add(("" + c + r).hashCode());
      case KEY_BASE -> keys.add(c * k + r);
      case KEY_BITS -> keys.add(narrow(c * map.corners() + r));
      default -> hasRoom();
    };
  }

  /** Whether she believes that the escape which has just closed was his last. */
  private boolean isLast(int count, int steps) {
    return switch (mistake) {
      case COUNTS_UP -> narrow(count) == steps;
      case COUNTS_UP_TO_AT_LEAST -> narrow(count) >= narrow(steps);
      case COUNTS_DOWN -> narrow(steps - count) == 0;
      case COUNTS_DOWN_TO_AT_MOST -> narrow(steps - count) <= 0;
      case NARROW_DEGREE -> count == narrow(steps);
      default -> count == steps;
    };
  }

  private void search() {
    while (!trapped.isEmpty()) {
      int[] at = trapped.remove();
      isTrapped[at[0]][at[1]] = true;
      if (!is(Mistake.COP_MAY_NOT_WAIT) || at[0] == at[1]) {
        win(at[0], at[1], at[0], at[2]);
      }
      for (int from : next[at[0]]) {
        win(from, at[1], at[0], at[2]);
      }
    }
  }

  private void win(int c, int r, int move, int round) {
    if (is(Mistake.OVERWRITES_HER_MOVE) && best[c][r] >= 0) {
      best[c][r] = move;
    }
    if (isNews(c, r, move, round) && thinksOf(c, r, move)) {
      best[c][r] = is(Mistake.BYTE_FOR_A_CORNER) ? move & 0xFF : move;
      if (!isAt(Mistake.FORGETS_HE_CAN_STEP_ON_CORNER, r)) {
        closeEscapesTo(c, r, round);
      }
    }
  }

  private boolean isNews(int c, int r, int move, int round) {
    return !((best[c][r] >= 0 && !(is(Mistake.COUNTS_A_POSITION_TWICE) && move == c))
        || (is(Mistake.ROUNDS) && round >= k)
        || (move != r && isAt(Mistake.NEVER_STEPS_ON_CORNER, move)));
  }

  private void closeEscapesTo(int c, int r, int round) {
    int waits = is(Mistake.ROBBER_MAY_WAIT) ? 1 : 0;
    for (int index = 0; index < next[r].length + waits; index++) {
      int from = index < next[r].length ? next[r][index] : r;
      int count = ++closed[is(Mistake.ONE_COUNT_FOR_ALL_HER_CORNERS) ? 0 : c][from];
      if (isLast(count, steps(c, from) + waits) && from != c && rounds[c][from] == 0 && hasRoom()) {
        rounds[c][from] = round + 1;
        trapped.add(new int[] {c, from, round + 1});
      }
    }
  }

  private int steps(int c, int r) {
    return switch (mistake) {
      case COUNTS_HER_ALLEYS_FOR_HIS -> next[c].length;
      case FORGETS_ONE_ESCAPE -> Math.max(1, next[r].length - 1);
      default -> next[r].length - (forgotten[r] ? 1 : 0);
    };
  }

  @Override
  public int nextMove(int robber) {
    int move =
        switch (mistake) {
          case ONLY_START -> cop;
          case ANY_WON_POSITION ->
              IntStream.of(next[cop]).filter(v -> isTrapped[v][robber]).max().orElse(cop);
          case NARROW_ROUND ->
              IntStream.concat(IntStream.of(next[cop]), IntStream.of(cop))
                  .filter(v -> isTrapped[v][robber])
                  .boxed()
                  .min(Comparator.comparing(v -> narrow(rounds[v][robber])))
                  .orElse(cop);
          case SHORTEST_PATH ->
              IntStream.of(next[cop])
                  .boxed()
                  .min(Comparator.comparing(v -> distance(v, robber)))
                  .orElseThrow();
          default -> best[cop][robber];
        };
    move = map.hasAlley(cop, robber) ? robber : move;
    waited += move == cop ? 1 : 0;
    if ((is(Mistake.MOVES) && ++moves > k) || (is(Mistake.WAITS) && waited > k)) {
      return -1;
    }
    cop = is(Mistake.FORGETS_WHERE_SHE_STANDS) ? cop : move;
    return move;
  }
}
