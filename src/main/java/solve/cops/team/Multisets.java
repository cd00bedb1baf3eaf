package solve.cops.team;

import java.util.Arrays;

/**
 * Ranks the multisets of up to K vertices. They are the ways to place the cops, who may share a
 * vertex and are not told apart. The order is colexicographic: by the highest vertex, and then by
 * the rank of the rest. So the multisets of the lowest vertices come first.
 */
final class Multisets {
  private final int vertices;

  /** At [cops][vertex], the number of multisets of that size with all members below that vertex. */
  private final int[][] below;

  /** At [cops][multiset * vertices + vertex], the rank of that multiset with the vertex added. */
  private final int[][] joined;

  Multisets(int vertices, int cops) {
    this.vertices = vertices;
    below = new int[cops + 1][];
    joined = new int[cops][];
    below[0] = new int[vertices + 1];
    Arrays.fill(below[0], 1);
    for (int size = 1; size <= cops; size++) {
      below[size] = new int[vertices + 1];
      for (int vertex = 0; vertex < vertices; vertex++) {
        below[size][vertex + 1] = below[size][vertex] + below[size - 1][vertex + 1];
      }
    }
    joined[0] = below[1];
    for (int size = 1; size < cops; size++) {
      joined[size] = new int[count(size) * vertices];
      for (int top = 0; top < vertices; top++) {
        joinAll(size, top);
      }
    }
  }

  private void joinAll(int size, int top) {
    for (int rest = 0; rest < below[size - 1][top + 1]; rest++) {
      int multiset = below[size][top] + rest;
      for (int vertex = 0; vertex < vertices; vertex++) {
        joined[size][multiset * vertices + vertex] =
            vertex >= top
                ? below[size + 1][vertex] + multiset
                : below[size + 1][top] + with(size - 1, rest, vertex);
      }
    }
  }

  /** Returns the number of multisets, C(N + K - 1, K), which may be far too large for an int. */
  static double estimate(int vertices, int cops) {
    double count = 1;
    for (int cop = 1; cop <= cops; cop++) {
      count *= (vertices + cop - 1.0) / cop;
    }
    return count;
  }

  int count(int cops) {
    return below[cops][vertices];
  }

  int below(int cops, int vertex) {
    return below[cops][vertex];
  }

  /** Returns the rank of {@code multiset}, of size {@code cops}, with {@code vertex} added. */
  int with(int cops, int multiset, int vertex) {
    return joined[cops][multiset * vertices + vertex];
  }

  int rank(int[] team) {
    int multiset = 0;
    for (int cop = 0; cop < team.length; cop++) {
      multiset = with(cop, multiset, team[cop]);
    }
    return multiset;
  }

  /** Returns the vertices of the K-vertex multiset with this rank, ascending. */
  int[] unrank(int multiset) {
    int[] team = new int[joined.length];
    for (int size = team.length, rest = multiset, top = vertices - 1; size > 0; size--) {
      while (below[size][top] > rest) {
        top--;
      }
      team[size - 1] = top;
      rest -= below[size][top];
    }
    return team;
  }
}
