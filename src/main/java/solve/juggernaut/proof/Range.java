package solve.juggernaut.proof;

/** The current branch's bounds on an edge variable, or on a cut's left-hand side. */
final class Range {
  static final long UNLIMITED = Long.MAX_VALUE;

  long least;
  long most;

  Range(long least, long most) {
    this.least = least;
    this.most = most;
  }

  /** Returns the minimum of {@code price} × value over the values in this range. */
  long cheapest(long price) {
    return Math.multiplyExact(price, price < 0 ? most : least);
  }
}
