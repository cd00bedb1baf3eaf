package solve.juggernaut.tour.heuristic;

import java.util.Arrays;

/** A tour as an array and its inverse, changed by 2-opt moves that can be taken back. */
final class ArrayTour {
  private final int[] vertexAt;
  private final int[] placeOf;

  /** The four vertices of each move since the last {@link #commit}. */
  private int[] moves = new int[64];

  private int logged;

  ArrayTour(int[] order) {
    vertexAt = order.clone();
    placeOf = new int[order.length];
    for (int place = 0; place < order.length; place++) {
      placeOf[order[place]] = place;
    }
  }

  /** Returns a vertex's successor (direction 1) or predecessor (-1). A move may swap the two. */
  int next(int vertex, int direction) {
    int place = placeOf[vertex] + direction;
    return vertexAt[place < 0 ? vertexAt.length - 1 : place == vertexAt.length ? 0 : place];
  }

  int ahead(int vertex, int steps) {
    return vertexAt[(placeOf[vertex] + steps) % vertexAt.length];
  }

  /** Returns whether b lies on the tour from a to c in this direction, the ends included. */
  boolean isBetween(int a, int b, int c, int direction) {
    int from = direction * placeOf[a];
    return Integer.compareUnsigned(direction * placeOf[b] - from, direction * placeOf[c] - from)
        <= 0;
  }

  /** Replaces the edges a-b and c-d, which point the same way, by a-c and b-d. */
  void flip(int a, int b, int c, int d) {
    moves = logged < moves.length ? moves : Arrays.copyOf(moves, 2 * logged);
    moves[logged++] = a;
    moves[logged++] = b;
    moves[logged++] = c;
    moves[logged++] = d;
    reverse(a, b, c, d);
  }

  /** Returns the current position in the log of moves, for {@link #undoTo}. */
  int mark() {
    return logged;
  }

  void undoTo(int mark) {
    for (; logged > mark; logged -= 4) {
      reverse(moves[logged - 4], moves[logged - 2], moves[logged - 3], moves[logged - 1]);
    }
  }

  void commit() {
    logged = 0;
  }

  /** Reverses the segment from b to c, or the rest of the tour if that is shorter. */
  private void reverse(int a, int b, int c, int d) {
    int size = vertexAt.length;
    boolean isForward = next(a, 1) == b;
    int count =
        Math.floorMod(isForward ? placeOf[c] - placeOf[b] : placeOf[b] - placeOf[c], size) + 1;
    boolean takesRest = 2 * count > size;
    int from = placeOf[isForward ? (takesRest ? d : b) : (takesRest ? a : c)];
    int to = placeOf[isForward ? (takesRest ? a : c) : (takesRest ? d : b)];
    for (int swaps = Math.min(count, size - count) / 2; swaps > 0; swaps--) {
      int held = vertexAt[from];
      vertexAt[from] = vertexAt[to];
      vertexAt[to] = held;
      placeOf[vertexAt[from]] = from;
      placeOf[held] = to;
      from = from + 1 == size ? 0 : from + 1;
      to = (to == 0 ? size : to) - 1;
    }
  }

  /** Returns the tour from vertex 0. If the finish (the highest) is next to 0, it comes last. */
  int[] order() {
    int direction = next(0, 1) == vertexAt.length - 1 ? -1 : 1;
    int[] order = new int[vertexAt.length];
    for (int place = 1; place < order.length; place++) {
      order[place] = next(order[place - 1], direction);
    }
    return order;
  }

  static int length(int[] order, int[][] distance) {
    int length = distance[order[order.length - 1]][order[0]];
    for (int place = 1; place < order.length; place++) {
      length += distance[order[place - 1]][order[place]];
    }
    return length;
  }
}
