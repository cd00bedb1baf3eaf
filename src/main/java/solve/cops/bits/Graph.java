package solve.cops.bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A simple undirected graph on the vertices 0 to N - 1, as an adjacency matrix of {@link Bits}. */
public final class Graph {
  private final long[][] rows;

  /** Shares the rows, which must be symmetric, have an empty diagonal and never change. */
  public Graph(long[][] rows) {
    this.rows = rows;
  }

  /** The number of vertices, N. */
  public int vertices() {
    return rows.length;
  }

  /** The neighbours as a bit set, which the caller must not change. */
  public long[] row(int vertex) {
    return rows[vertex];
  }

  /** Whether u and v are adjacent. */
  public boolean hasEdge(int u, int v) {
    return (rows[u][v >> 6] >>> v & 1) != 0;
  }

  /** The adjacent vertices, ascending. */
  public int[] neighbours(int vertex) {
    return neighbourhood(vertex, false);
  }

  /** The open neighbourhood N(v), or the closed one N[v], which also holds v; ascending. */
  public int[] neighbourhood(int vertex, boolean closed) {
    long[] reached = Arrays.copyOf(rows[vertex], rows[vertex].length);
    reached[vertex >> 6] |= closed ? 1L << vertex : 0;
    int total = 0;
    for (long word : reached) {
      total += Long.bitCount(word);
    }
    int[] members = new int[total];
    int count = 0;
    for (int word = 0; count < total; word++) {
      count = Bits.unpack(word, reached[word], members, count);
    }
    return members;
  }

  /** Breadth-first search in O(N²/64): the distance to each vertex, or -1 if there is no path. */
  public int[] distancesFrom(int source) {
    int[] distTo = new int[rows.length];
    Arrays.fill(distTo, -1);
    distTo[source] = 0;
    long[] seen = new long[Bits.words(rows.length)];
    seen[source >> 6] = 1L << source;
    int[] queue = new int[rows.length];
    queue[0] = source;
    int tail = 1;
    for (int head = 0; head < tail; head++) {
      int from = queue[head];
      int firstNew = tail;
      tail = enqueueUnseen(rows[from], seen, queue, tail);
      for (int index = firstNew; index < tail; index++) {
        distTo[queue[index]] = distTo[from] + 1;
      }
    }
    return distTo;
  }

  private static int enqueueUnseen(long[] row, long[] seen, int[] queue, int tail) {
    int end = tail;
    for (int word = 0; word < seen.length; word++) {
      end = Bits.unpack(word, row[word] & ~seen[word], queue, end);
      seen[word] |= row[word];
    }
    return end;
  }

  /** Whether a path joins every two vertices. */
  public boolean isConnected() {
    for (int distance : distancesFrom(0)) {
      if (distance < 0) {
        return false;
      }
    }
    return true;
  }

  /** A shortest path to a farthest vertex, as a bit set. */
  public long[] pathToFarthest(int source) {
    int[] distTo = distancesFrom(source);
    int at = source;
    for (int vertex = 0; vertex < distTo.length; vertex++) {
      at = distTo[vertex] > distTo[at] ? vertex : at;
    }
    BitSet path = new BitSet();
    for (path.set(at); at != source; path.set(at)) {
      int[] neighbours = neighbours(at);
      int nearer = 0;
      while (distTo[neighbours[nearer]] >= distTo[at]) {
        nearer++;
      }
      at = neighbours[nearer];
    }
    return path.toLongArray();
  }

  /** Whether the vertex is one of these, or adjacent to one. */
  public boolean dominates(int[] set, int vertex) {
    for (int member : set) {
      if (member == vertex || hasEdge(member, vertex)) {
        return true;
      }
    }
    return false;
  }

  /** A greedy dominating set: each vertex dominates the most that the earlier ones have left. */
  public int[] dominatingSet() {
    int[] gain = new int[rows.length];
    for (int vertex = 0; vertex < rows.length; vertex++) {
      gain[vertex] = neighbourhood(vertex, true).length;
    }
    int[] set = new int[rows.length];
    int size = 0;
    for (BitSet dominated = new BitSet(); dominated.nextClearBit(0) < rows.length; size++) {
      for (int vertex = 0; vertex < rows.length; vertex++) {
        set[size] = gain[vertex] > gain[set[size]] ? vertex : set[size];
      }
      for (int vertex : neighbourhood(set[size], true)) {
        for (int other : dominated.get(vertex) ? new int[0] : neighbourhood(vertex, true)) {
          gain[other]--;
        }
        dominated.set(vertex);
      }
    }
    return Arrays.copyOf(set, size);
  }

  /** The vertices of each connected component, ascending, and in the order of their lowest. */
  public List<int[]> components() {
    List<int[]> components = new ArrayList<>();
    BitSet seen = new BitSet();
    for (int first = 0; first < rows.length; first = seen.nextClearBit(first)) {
      int[] distTo = distancesFrom(first);
      int[] members = new int[rows.length];
      int count = 0;
      for (int vertex = first; vertex < rows.length; vertex++) {
        if (distTo[vertex] >= 0) {
          seen.set(vertex);
          members[count++] = vertex;
        }
      }
      components.add(Arrays.copyOf(members, count));
    }
    return components;
  }

  /** Returns a component as a graph of its own, in which {@code members[v]} has the number v. */
  public Graph induced(int[] members) {
    int[] numberOf = new int[rows.length];
    boolean isSame = members.length == rows.length;
    for (int v = 0; v < members.length; v++) {
      numberOf[members[v]] = v;
      isSame &= members[v] == v;
    }
    if (isSame) {
      return this;
    }
    long[][] induced = new long[members.length][Bits.words(members.length)];
    for (int u = 0; u < members.length; u++) {
      for (int neighbour : neighbours(members[u])) {
        int v = numberOf[neighbour];
        induced[u][v >> 6] |= 1L << v;
      }
    }
    return new Graph(induced);
  }
}
