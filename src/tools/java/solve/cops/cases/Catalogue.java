package solve.cops.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import solve.cops.CityMap;
import solve.cops.Cop;
import solve.cops.Grade;
import solve.cops.Grader;
import solve.cops.io.CopsInput;

/** The wrong cops that the suite must catch, each in a subtask. */
final class Catalogue {
  /** A kind of mistake, of which k picks one. */
  interface Kind {
    Cop cop(int k);
  }

  /** She must fail on a map of the subtask with at least so many corners. */
  record Wrong(MapSubtask subtask, int least, Kind kind, int k, boolean backward) {
    boolean failsOn(CopsInput input) {
      CityMap map = input.map();
      if (map.corners() < least || !subtask.fits(map)) {
        return false;
      }
      Cop cop = backward ? new BackwardCop(kind.cop(k), map.corners() - 1) : kind.cop(k);
      return Grader.grade(map, cop, input.robber()).verdict() != Grade.Verdict.OK;
    }
  }

  /** Each line has a subtask, a least size, kinds, and after a colon their values of k. */
  private static final String LINES =
      """
      TREES 2 NEVER_STEPS_ON_CORNER: 0 1 2 3 4 5 6 7 -2 -1
      TREES 500 NEVER_STEPS_ON_CORNER: 0 1 127 128 255 256 -2 -1
      TREES 2 ROOM_FOR_ALLEYS: 1 2 3 4 100 248
      TREES 257 ROOM_FOR_CORNERS: 100 256 499
      TREES 2 ROUNDS MOVES: 10 100 249
      TREES 2 FORGETS_HER_START FORGETS_WHERE_SHE_STANDS GIVES_UP_ON_TWO_CORNERS: 0
      TREES 2 MISSES_THE_FIRST_CORNER MISSES_THE_LAST_CORNER ZERO_MEANS_NO_MOVE: 0
      TREES 257 BYTE_FOR_A_CORNER: 0
      GRIDS 2 ROOM_FOR_ALLEYS: 1 2 3
      GRIDS 257 ROOM_FOR_CORNERS: 100 256 498
      GRIDS 2 ROUNDS: 10 100 124
      GRIDS 2 MOVES: 10 100 249
      GRIDS 2 WAITS NEAREST BEST_BUT_NEVER_WAITS EXPECTS_THE_BEST_ROBBER: 0
      GRIDS 500 WAITS COP_MAY_NOT_WAIT ROBBER_MAY_WAIT SHORTEST_PATH: 0
      SMALL 7 NEVER_STEPS_ON_CORNER: 0 1 2 3 4 5 6 7 31 32 63 64 -2 -1
      SMALL 100 NEVER_STEPS_ON_CORNER: 0 -1
      SMALL 100 FORGETS_HE_CAN_STEP_ON_CORNER: 0 1 31 32 63 64 -2 -1
      SMALL 2 ROOM_FOR_ALLEYS: 4 10 20 32 48 50 64 75 90 95
      SMALL 2 ROOM_FOR_CORNERS: 32 64 99
      SMALL 2 ROUNDS MOVES: 10 50 96
      SMALL 2 WAITS: 0 1 2
      SMALL 100 COP_MAY_NOT_WAIT ROBBER_MAY_WAIT SHORTEST_PATH ANY_WON_POSITION: 0
      SMALL 2 NEVER_STEPS_AWAY NEVER_STEPS_ASIDE OVERWRITES_HER_MOVE COUNTS_A_POSITION_TWICE: 0
      SMALL 2 FORGETS_ONE_ESCAPE: 0
      SMALL 2 COUNTS_HER_ALLEYS_FOR_HIS ONE_COUNT_FOR_ALL_HER_CORNERS DIGITS_JOINED_AS_A_KEY: 0
      SMALL 2 NEAREST NEAREST_BUT_WAITS_AT_TWO NEAREST_BUT_WAITS_WHEN_EVEN LEAST_VISITED: 0 1
      SMALL 2 NEAREST_WITH_MOST_ALLEYS NEAREST_TO_HIS_FARTHEST_STEP NEAREST_TO_ALL_HIS_STEPS: 0 1
      SMALL 2 COVERS_MOST_STEPS LEAVES_HIM_LEAST_GROUND EXPECTS_THE_BEST_ROBBER: 0 1
      SMALL 2 BEST_BUT_NEVER_WAITS BEST_BUT_NEVER_AWAY: 0 1
      SMALL 2 BEST_IF_HE_STOOD_STILL BEST_FOR_HIS_WORST_STEP BEST_FOR_HIS_LAST_CORNER: 0 1
      SMALL 2 ALWAYS_WINS DISMANTLABLE_OR_A_GRID DISMANTLABLE_OR_BIPARTITE ANY_TRAP_WINS: 0
      SMALL 2 EVERY_ALLEY_ON_A_SHORT_RING REMEMBERS_UNFINISHED_POSITIONS: 0
      SMALL 2 FORGETS_LOSSES_BETWEEN_STARTS: 0
      SMALL 2 STRIPS_COVERED_CORNERS STRIPS_CORNERS_OF_FEW_ALLEYS: 1 2 3 10
      SMALL 2 MASK_BITS: 16 32 64
      SMALL 2 KEY_BASE: 10 64 99
      SMALL 2 QUEUE: 1000 5000 10000 15000 18000
      SMALL 2 QUEUE_AT_ONE_TIME: 100 500 1000
      SMALL 2 COUNTS_UP COUNTS_UP_TO_AT_LEAST COUNTS_DOWN COUNTS_DOWN_TO_AT_MOST: 4 5 6 -6
      SMALL 2 SWEEPS_BY_COP SWEEPS_BY_ROBBER SWEEPS_BY_COP_WITH_ROBBER_BACKWARD: 1 2 3 10 20 40
      SMALL 2 SWEEPS_TURN_BY_TURN: 1 10 50 90
      ALL 500 FORGETS_HE_CAN_STEP_ON_CORNER: 0 1 255 256 -2 -1
      ALL 500 ROUNDS: 100 256 496
      ALL 500 MOVES: 256 496
      ALL 101 ROOM_FOR_ALLEYS: 100 128 200 250 256 300 400 450 490
      ALL 101 COUNTS_UP COUNTS_UP_TO_AT_LEAST COUNTS_DOWN COUNTS_DOWN_TO_AT_MOST: 8 -8
      ALL 101 NARROW_DEGREE NARROW_ROUND: 8 -8
      ALL 101 KEY_BASE: 100 256 499
      ALL 101 KEY_BITS: 16
      ALL 101 QUEUE: 50000 65536 125000 250000 300000 400000 450000
      ALL 101 QUEUE_AT_ONE_TIME: 5000 10000 50000
      ALL 500 SWEEPS_BY_COP SWEEPS_BY_ROBBER SWEEPS_TURN_BY_TURN: 100
      """;

  private Catalogue() {}

  /** Each cop comes twice: the second numbers the corners backward, which turns every tie. */
  static List<Wrong> all() {
    List<Wrong> all = new ArrayList<>();
    for (String line : LINES.lines().toList()) {
      String[] halves = line.split(": ", 2);
      List<String> words = List.of(halves[0].split(" ", -1));
      MapSubtask subtask = MapSubtask.valueOf(words.get(0));
      int least = Integer.parseInt(words.get(1));
      for (String name : words.subList(2, words.size())) {
        for (String k : halves[1].split(" ", -1)) {
          all.add(new Wrong(subtask, least, kind(name), Integer.parseInt(k), false));
          all.add(new Wrong(subtask, least, kind(name), Integer.parseInt(k), true));
        }
      }
    }
    return all;
  }

  private static Kind kind(String name) {
    return Stream.<Kind[]>of(
            TextbookCop.Mistake.values(),
            GreedyCop.Rule.values(),
            GuessingCop.Guess.values(),
            SweepingCop.Order.values())
        .flatMap(Stream::of)
        .filter(kind -> kind.toString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private record BackwardCop(Cop cop, int last) implements Cop {
    @Override
    public int start(int n, boolean[][] a) {
      boolean[][] mirrored = new boolean[n][n];
      for (int u = 0; u < n; u++) {
        for (int v = 0; v < n; v++) {
          mirrored[u][v] = a[last - u][last - v];
        }
      }
      int start = cop.start(n, mirrored);
      return start < 0 ? start : last - start;
    }

    @Override
    public int nextMove(int robber) {
      return last - cop.nextMove(last - robber);
    }
  }
}
