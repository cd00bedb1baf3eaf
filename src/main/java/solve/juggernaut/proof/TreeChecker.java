package solve.juggernaut.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import solve.certificate.ProofReader;
import solve.input.InputException;
import solve.juggernaut.proof.Network.Edge;

/**
 * Checks a certificate's branch-and-cut tree, which proves that no walk beats the route. Invariant:
 * each quicker walk keeps to the ranges of the current branch or of a waiting one.
 */
final class TreeChecker {
  private static final long ONE = 1_000_000;

  // These bound the memory that a certificate can ask for.
  private static final int MOST_WAITING = 10_000;
  private static final int MOST_CUTS = 1_000_000;
  private static final int MOST_CHANGES = 2_000_000;
  private static final long LARGEST_SIZE = 40_000_000;

  /** An undo entry: a range, and its bounds before it was narrowed. */
  private record Change(Range range, long least, long most) {}

  /** A split's unchecked high side: the parent's state to restore, and a new lower bound. */
  private record Waiting(int changes, boolean isEmpty, Range range, long least) {}

  private final Network network;
  private final ProofReader in;

  /** The greatest length of a walk that beats the route, in millionths of the network's unit. */
  private final long quicker;

  private final List<Inequality> cuts = new ArrayList<>();
  private final Deque<Change> changes = new ArrayDeque<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();

  /** The memory size of all the cuts read so far, counted in nodes. */
  private long size;

  /** Whether the current branch is proved to hold no walk quicker than the route. */
  private boolean isEmpty;

  TreeChecker(Network network, int seconds, ProofReader in) {
    this.network = network;
    this.in = in;
    quicker = (seconds / network.unit - 1) * ONE;
  }

  void check() {
    try {
      checkBranch();
      while (!waiting.isEmpty()) {
        resume(waiting.pop());
        checkBranch();
      }
    } catch (ArithmeticException e) {
      throw in.rejection("a sum does not fit 64 bits");
    }
  }

  /** Checks the current branch, and the low side of each split in it, until one is closed. */
  private void checkBranch() {
    while (!in.takesLine("closed")) {
      if (in.takesLine("set")) {
        addCut(false);
      } else if (in.takesLine("comb")) {
        addCut(true);
      } else if (in.takesLine("bound")) {
        bound();
      } else if (in.takesLine("split")) {
        split();
      } else {
        throw in.rejection(
            "a branch is still open, but no set, comb, bound, split or closed follows");
      }
    }
    in.require(isEmpty, "the branch may still hold a quicker route");
  }

  private void addCut(boolean isComb) {
    refuseIf(cuts.size() == MOST_CUTS, "over " + MOST_CUTS + " cuts");
    cuts.add(
        new Inequality(
            network,
            isComb,
            in,
            more -> {
              size += more;
              refuseIf(size > LARGEST_SIZE, "cuts of a size over " + LARGEST_SIZE + " in all");
            }));
  }

  private static void refuseIf(boolean isPast, String limit) {
    if (isPast) {
      throw new InputException("the certificate has " + limit);
    }
  }

  /**
   * Reads a dual solution, whose bound either empties the branch or fixes edges. A walk's length is
   * the sum of dual value × left-hand side over cuts, and of reduced cost × use over edges.
   */
  private void bound() {
    for (Edge edge : network.edges) {
      edge.reduced = edge.length * ONE;
    }
    long bound = 0;
    while (in.hasMore()) {
      Inequality cut = readCut();
      long price = in.number("a price", Long.MIN_VALUE, Long.MAX_VALUE);
      in.require(
          price >= 0 || cut.count.most != Range.UNLIMITED,
          "a negative price needs a cut with an upper limit");
      bound = Math.addExact(bound, cut.count.cheapest(price));
      cut.charge(price);
    }
    for (Edge edge : network.edges) {
      bound = Math.addExact(bound, edge.taken.cheapest(edge.reduced));
    }
    long room = Math.subtractExact(quicker, bound);
    if (room < 0) {
      isEmpty = true;
    } else {
      fixEdges(room);
    }
  }

  /** Reduced-cost fixing: keeps the edge values that add at most {@code room} to the bound. */
  private void fixEdges(long room) {
    for (Edge edge : network.edges) {
      Range taken = edge.taken;
      long steps = edge.reduced == 0 ? 2 : Math.min(2, room / Math.absExact(edge.reduced));
      if (edge.reduced < 0) {
        narrow(taken, taken.most - steps, taken.most);
      } else {
        narrow(taken, taken.least, taken.least + steps);
      }
    }
  }

  private void split() {
    refuseIf(waiting.size() == MOST_WAITING, "over " + MOST_WAITING + " open branches");
    refuseIf(
        changes.size() > MOST_CHANGES, "a branch that narrows over " + MOST_CHANGES + " ranges");
    boolean onEdge = in.takes("edge");
    Range range = onEdge ? readEdge().taken : readSet().count;
    int most = in.index("the low side's limit", 0, onEdge ? 1 : Integer.MAX_VALUE);
    in.require(onEdge || most % 2 == 0, "a set is split at an even count");
    waiting.push(new Waiting(changes.size(), isEmpty, range, most + (onEdge ? 1L : 2L)));
    narrow(range, 0, most);
  }

  private void resume(Waiting side) {
    while (changes.size() > side.changes()) {
      Change change = changes.pop();
      change.range().least = change.least();
      change.range().most = change.most();
    }
    isEmpty = side.isEmpty();
    narrow(side.range(), side.least(), Range.UNLIMITED);
  }

  private void narrow(Range range, long least, long most) {
    if (least > range.most || most < range.least) {
      isEmpty = true;
    } else if (least > range.least || most < range.most) {
      changes.push(new Change(range, range.least, range.most));
      range.least = Math.max(range.least, least);
      range.most = Math.min(range.most, most);
    }
  }

  private Edge readEdge() {
    int from = in.index("a node", 0, network.finish);
    int to = in.index("a node", 0, network.finish);
    for (Edge edge : network.at.get(from)) {
      if (edge.across(from) == to) {
        return edge;
      }
    }
    throw in.rejection("no edge joins the two nodes");
  }

  private Inequality readSet() {
    in.require(in.takes("set"), "a split is on an edge or a set");
    Inequality cut = readCut();
    in.require(cut.isSet(), "a comb cannot be split on");
    return cut;
  }

  private Inequality readCut() {
    return cuts.get(in.index("a cut", 1, cuts.size()) - 1);
  }
}
