package solve.juggernaut.tour;

/**
 * A lower bound on a {@link LinearProgram} that no rounding error can spoil.
 *
 * <p>For any prices y, the cost of a solution is y · limits plus each variable times its reduced
 * cost. Putting every variable on its cheaper bound can only lower that. The prices are rounded to
 * fixed point first and the rest is integer arithmetic, so poor prices give a weak bound, never a
 * wrong one.
 */
final class ExactBound {
  private static final long ONE = 1L << 24;

  /** Keeps a price times a limit, or summed over all rows, far from overflow. */
  private static final long LARGEST_PRICE = ONE << 20;

  /** In units of 1/ONE: the bound, and each live column's reduced cost. */
  private final long bound;

  private final long[] reduced;

  ExactBound(LinearProgram program, double[] prices) {
    reduced = new long[program.columns];
    for (int column : program.live) {
      reduced[column] = program.cost[column] * ONE;
    }
    long sum = 0;
    for (int index = 0; index < prices.length; index++) {
      long price =
          Math.max(-LARGEST_PRICE, Math.min(Math.round(prices[index] * ONE), LARGEST_PRICE));
      LinearProgram.Row row = program.rows.get(index);
      sum = Math.addExact(sum, price * row.limit + cheapest(program, program.slack(index), -price));
      if (price != 0) {
        for (int column : row.terms) {
          reduced[column] -= price;
        }
      }
    }
    for (int column : program.live) {
      sum = Math.addExact(sum, cheapest(program, column, reduced[column]));
    }
    bound = sum;
  }

  private static long cheapest(LinearProgram program, int variable, long reducedCost) {
    return reducedCost * (reducedCost < 0 ? program.upper[variable] : program.lower[variable]);
  }

  /** No whole-numbered solution costs less. */
  long value() {
    return roundUp(bound);
  }

  /** The value that the bound assumes for a column that was free. */
  int favoured(int column) {
    return reduced[column] < 0 ? 1 : 0;
  }

  /** The bound for the solutions in which that column takes the other value. */
  long valueAgainst(int column) {
    return roundUp(bound + Math.abs(reduced[column]));
  }

  private static long roundUp(long fixedPoint) {
    return -Math.floorDiv(-fixedPoint, ONE);
  }
}
