package solve.juggernaut.tour;

import solve.juggernaut.tour.cuts.Cut;
import solve.juggernaut.tour.lp.DualSimplex;

/**
 * A cut in the linear program, as the last solve left it.
 *
 * @param least the row's lower bound: the cut's right-hand side, unless a branch has raised it
 * @param most the row's upper bound: {@link #UNLIMITED}, unless a branch has lowered it
 * @param idle the number of consecutive solves in which its slack was basic
 */
record Row(Cut cut, int least, int most, byte status, float weight, int idle) {
  static final int UNLIMITED = Integer.MAX_VALUE;

  Row(Cut cut) {
    this(cut, cut.rhs(), UNLIMITED, DualSimplex.BASIC, 1, 0);
  }

  Row within(int low, int high) {
    return new Row(cut, Math.max(least, low), Math.min(most, high), status, weight, idle);
  }

  Row solved(byte newStatus, double newWeight) {
    return new Row(
        cut,
        least,
        most,
        newStatus,
        (float) newWeight,
        newStatus == DualSimplex.BASIC ? idle + 1 : 0);
  }

  boolean isBranchedOn() {
    return least != cut.rhs() || most != UNLIMITED;
  }
}
