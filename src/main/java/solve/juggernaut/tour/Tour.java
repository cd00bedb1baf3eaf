package solve.juggernaut.tour;

/** A round trip that can be changed by reversing stretches of it. */
final class Tour {
  private final int[] stopAt;
  private final int[] placeOf;

  /** Whether the tour runs through the arrays from right to left. */
  private boolean backwards;

  Tour(int[] order) {
    stopAt = order.clone();
    placeOf = new int[order.length];
    for (int place = 0; place < order.length; place++) {
      placeOf[order[place]] = place;
    }
  }

  int next(int stop) {
    return beside(stop, backwards);
  }

  int previous(int stop) {
    return beside(stop, !backwards);
  }

  private int beside(int stop, boolean toTheLeft) {
    return stopAt[toTheLeft ? left(placeOf[stop]) : right(placeOf[stop])];
  }

  void turnAround() {
    backwards = !backwards;
  }

  /**
   * Reverses the stretch from {@code first} on to {@code last}, at the cost of the shorter side.
   */
  void reverse(int first, int last) {
    int from = placeOf[backwards ? last : first];
    int to = placeOf[backwards ? first : last];
    int count = to - from + (to < from ? stopAt.length : 0) + 1;
    if (2 * count > stopAt.length) {
      swapInwards(right(to), left(from), stopAt.length - count);
      turnAround();
    } else {
      swapInwards(from, to, count);
    }
  }

  private void swapInwards(int from, int to, int count) {
    int a = from;
    int b = to;
    for (int swaps = count / 2; swaps > 0; swaps--) {
      int held = stopAt[a];
      stopAt[a] = stopAt[b];
      stopAt[b] = held;
      placeOf[stopAt[a]] = a;
      placeOf[held] = b;
      a = right(a);
      b = left(b);
    }
  }

  private int left(int place) {
    return (place == 0 ? stopAt.length : place) - 1;
  }

  private int right(int place) {
    return place + 1 == stopAt.length ? 0 : place + 1;
  }

  /** The stops in the order of the tour, one way round or the other. */
  int[] order() {
    return stopAt.clone();
  }

  static int length(int[] order, int[][] distance) {
    int length = distance[order[order.length - 1]][order[0]];
    for (int place = 1; place < order.length; place++) {
      length += distance[order[place - 1]][order[place]];
    }
    return length;
  }
}
