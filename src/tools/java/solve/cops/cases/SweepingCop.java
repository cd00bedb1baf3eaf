package solve.cops.cases;

import java.util.BitSet;
import java.util.stream.IntStream;
import solve.cops.CityMap;
import solve.cops.Cop;

/** Sweeps the whole table until nothing changes, but at most k times. */
final class SweepingCop implements Cop {
  enum Order implements Catalogue.Kind {
    SWEEPS_BY_COP,
    SWEEPS_BY_ROBBER,
    SWEEPS_BY_COP_WITH_ROBBER_BACKWARD,
    /** All of his turns and then all of hers, which is as slow as a copy of the table. */
    SWEEPS_TURN_BY_TURN;

    @Override
    public Cop cop(int k) {
      return new SweepingCop(this, k);
    }
  }

  private final Order order;
  private final int k;
  private int[][] next;
  private BitSet[] alleys;

  /** By her corner, his corners from which she is not yet known to win on her turn. */
  private BitSet[] open;

  /** By his corner, her corners from which she wins on his turn. */
  private BitSet[] trapping;

  private int[][] best;
  private int cop;

  private SweepingCop(Order order, int k) {
    this.order = order;
    this.k = k;
  }

  @Override
  public int start(int n, boolean[][] a) {
    CityMap map = CityMap.of(n, a);
    next = IntStream.range(0, n).mapToObj(map::neighbours).toArray(int[][]::new);
    alleys = new BitSet[n];
    open = new BitSet[n];
    trapping = new BitSet[n];
    best = new int[n][n];
    for (int v = 0; v < n; v++) {
      alleys[v] = new BitSet();
      IntStream.of(next[v]).forEach(alleys[v]::set);
      open[v] = new BitSet();
      open[v].set(0, n);
      open[v].clear(v);
      trapping[v] = new BitSet();
      trapping[v].set(v);
    }
    boolean changed = true;
    for (int pass = 0; changed && pass < k; pass++) {
      changed =
          order == Order.SWEEPS_TURN_BY_TURN
              ? Boolean.logicalOr(sweep(true, false), sweep(false, true))
              : sweep(true, true);
    }
    cop = IntStream.range(0, n).filter(c -> open[c].isEmpty()).findFirst().orElse(-1);
    return cop;
  }

  private boolean sweep(boolean his, boolean hers) {
    int n = next.length;
    boolean changed = false;
    for (int outer = 0; outer < n; outer++) {
      for (int inner = 0; inner < n; inner++) {
        int c = order == Order.SWEEPS_BY_ROBBER ? inner : outer;
        int r = order == Order.SWEEPS_BY_ROBBER ? outer : inner;
        r = order == Order.SWEEPS_BY_COP_WITH_ROBBER_BACKWARD ? n - 1 - r : r;
        changed |= his && traps(c, r);
        changed |= hers && wins(c, r);
      }
    }
    return changed;
  }

  private boolean traps(int c, int r) {
    if (trapping[r].get(c)) {
      return false;
    }
    if (alleys[r].intersects(open[c])) {
      return false;
    }
    trapping[r].set(c);
    return true;
  }

  private boolean wins(int c, int r) {
    if (!open[c].get(r)) {
      return false;
    }
    if (!trapping[r].get(c) && !alleys[c].intersects(trapping[r])) {
      return false;
    }
    best[c][r] = IntStream.of(next[c]).filter(trapping[r]::get).findFirst().orElse(c);
    open[c].clear(r);
    return true;
  }

  @Override
  public int nextMove(int robber) {
    cop = best[cop][robber];
    return cop;
  }
}
