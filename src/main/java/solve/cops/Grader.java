package solve.cops;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.cops.Grade.Verdict;

/** Plays a cop against a robber and judges the cop as the contest does, checking every move. */
public final class Grader {

  private final CityMap map;
  private final Rules rules;
  private final List<Integer> copCorners = new ArrayList<>();
  private final List<Integer> robberCorners = new ArrayList<>();

  private Grader(CityMap map, Rules rules) {
    this.map = map;
    this.rules = rules;
  }

  /**
   * Returns the ruling on a cop, judged against the map's true winner and the longest-lasting
   * robber. Any exception that the cop throws is passed on.
   */
  public static Ruling grade(CityMap map, Cop cop) {
    BestPlay best = new BestPlay(map, Rules.ROBBER_MUST_MOVE, true);
    return grade(map, cop, best.copStart() < 0 ? null : best);
  }

  /**
   * Returns the ruling on a cop who plays the given robber. Any exception that either throws is
   * passed on.
   *
   * @param robber the grader's robber, or null if the grader holds that the cop cannot win
   * @throws IllegalArgumentException if the robber makes an illegal start or move
   */
  public static Ruling grade(CityMap map, Cop cop, @Nullable Robber robber) {
    boolean[][] matrix = new boolean[map.corners()][map.corners()];
    for (int corner = 0; corner < matrix.length; corner++) {
      for (int neighbour : map.neighbours(corner)) {
        matrix[corner][neighbour] = true;
      }
    }
    int start = cop.start(matrix.length, matrix);
    return new Grader(map, Rules.ROBBER_MUST_MOVE).judge(start, cop, robber, ", but ");
  }

  /**
   * Returns the ruling on this library's cop, who has already chosen {@code start}, against a
   * grader file's robber. A null robber means that the file's flag says the cop cannot win.
   */
  static Ruling judgeByFile(CityMap map, Rules rules, int start, Cop cop, @Nullable Robber robber) {
    return new Grader(map, rules).judge(start, cop, robber, ", but the flag says ");
  }

  /**
   * Checks the cop's start, then plays the game and returns the ruling. In the message for a wrong
   * start, {@code objection} is the text between that start and the grader's own answer.
   */
  private Ruling judge(int start, Cop cop, @Nullable Robber robber, String objection) {
    if (start != -1 && !map.hasCorner(start)) {
      return rule(Verdict.FAIL, "start returned " + start + ", which is no corner");
    }
    if ((start == -1) != (robber == null)) {
      String truth = robber == null ? "the robber escapes" : "the cop can win";
      return rule(Verdict.FAIL, "start returned " + start + objection + truth);
    }
    return robber == null ? rule(Verdict.OK, "") : play(start, cop, robber);
  }

  private Ruling play(int start, Cop cop, Robber robber) {
    int copAt = start;
    int robberAt = robber.start(copAt);
    if (!map.hasCorner(robberAt)) {
      throw new IllegalArgumentException("the robber cannot start on " + robberAt);
    }
    copCorners.add(copAt);
    robberCorners.add(robberAt);
    BitSet seen = new BitSet();
    while (copAt != robberAt) {
      int next = cop.nextMove(robberAt);
      if (next != copAt && !(map.hasCorner(next) && map.hasAlley(copAt, next))) {
        return rule(Verdict.PARTFAIL, "no alley leads the cop from " + copAt + " to " + next);
      }
      copAt = next;
      copCorners.add(copAt);
      // As in the contest, only the positions after the cop's moves count.
      int position = copAt * map.corners() + robberAt;
      if (seen.get(position)) {
        return rule(Verdict.PARTFAIL, "cop on " + copAt + ", robber on " + robberAt + " repeated");
      }
      seen.set(position);
      if (copAt != robberAt) {
        robberAt = step(robberAt, robber.move(copAt, robberAt));
      }
    }
    return rule(Verdict.OK, "");
  }

  private int step(int from, int to) {
    if (!rules.allows(map, from, to)) {
      throw new IllegalArgumentException("the robber cannot go from " + from + " to " + to);
    }
    robberCorners.add(to);
    return to;
  }

  private Ruling rule(Verdict verdict, String reason) {
    return new Ruling(verdict, reason, new Chase(copCorners, robberCorners));
  }
}
