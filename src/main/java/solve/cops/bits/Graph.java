package solve.cops.bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A simple undirected graph on the vertices 0 to N - 1, as an adjacency matrix of {@link Bits}. */
public final class Graph {
  private final long[][] rows;

  /** Wraps the rows uncopied. They must be symmetric, have an empty diagonal and never change. */
  public Graph(long[][] rows) {
    this.rows = rows;
  }

  /** Returns the number of vertices, N. */
  public int vertices() {
    return rows.length;
  }

  /** Returns the vertex's neighbours as a bit set, which the caller must not change. */
  public long[] row(int vertex) {
    return rows[vertex];
  }

  /** Returns whether u and v are adjacent. */
  public boolean hasEdge(int u, int v) {
    return (rows[u][v >> 6] >>> v & 1) != 0;
  }

  /** Returns the vertex's neighbours, ascending. */
  public int[] neighbours(int vertex) {
    return neighbourhood(vertex, false);
  }

  /** Returns the open neighbourhood N(v), or the closed one N[v], which includes v; ascending. */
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

  /** Returns the distance to each vertex, or -1 if unreachable. Breadth-first, in O(N²/64). */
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

  /** Returns whether a path joins every two vertices. */
  public boolean isConnected() {
    for (int distance : distancesFrom(0)) {
      if (distance < 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns a shortest path from {@code source} to a vertex farthest from it, as a bit set. */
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

  /** Returns whether {@code vertex} is in {@code set} or adjacent to a member of it. */
  public boolean dominates(int[] set, int vertex) {
    for (int member : set) {
      if (member == vertex || hasEdge(member, vertex)) {
        return true;
      }
    }
    return false;
  }

  /** Returns a greedy dominating set: each vertex chosen dominates the most undominated ones. */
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

  /** Returns each connected component's vertices, ascending; components go by lowest vertex. */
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
