package solve.juggernaut.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.juggernaut.tour.cuts.Cut;
import solve.juggernaut.tour.cuts.Separation;
import solve.juggernaut.tour.graph.Skeleton;
import solve.juggernaut.tour.heuristic.Incumbent;

/**
 * Finds a shortest route from vertex 0 through all the others, and proves it by branch and cut
 * (Padberg and Rinaldi, "A branch-and-cut algorithm for the resolution of large-scale symmetric
 * traveling salesman problems", 1991).
 *
 * <p>Invariant: every route shorter than the best one found lies in an open branch. The branch with
 * the lowest bound is taken, its {@link Relaxation} is tightened with cuts, and it is either closed
 * by a {@link SafeDualBound} or split. The search ends when none is open.
 */
public final class BranchAndCut {
  /** A callback that the search asks between steps whether to go on. */
  public interface Monitor {
    boolean keepGoing(int bestLength, int lowerBound);
  }

  /** The cut-off's margin: the simplex stops at an objective of best length - 1 + this. */
  private static final double MARGIN = 0.01;

  /** Tailing off: the root stops cutting if this many rounds close under ROOT_SHARE of the gap. */
  private static final int ROOT_ROUNDS = 10;

  private static final int ROUNDS = 3;
  private static final double ROOT_SHARE = 0.03;
  private static final double SHARE = 0.05;

  /** The rounds at the root before path inequalities are separated, which is slow. */
  private static final int ROUNDS_BEFORE_PATHS = 5;

  /** The root separates path inequalities only while objective / best length is under this. */
  private static final double ROOT_PATHS_BELOW = 0.988;

  private static final double PATHS_BELOW = 0.995;

  /** The k-th local search makes k × this × N² kicks, up to a limit, as rounds grow costlier. */
  private static final double KICKS_PER_SEARCH = 5e-5;

  private static final double MOST_KICKS = 1e-3;

  /** An open node: one side of a split. Of equal estimates the newest goes first, to dive. */
  private record Open(
      Branch branch,
      Relaxation parent,
      Split split,
      boolean isHigh,
      long parentBound,
      long bound,
      long estimate,
      int number) {}

  /** The lengths' GCD. They are divided by it, so that a bound rounds up a whole lattice step. */
  private final int unit;

  private final Monitor monitor;
  private final boolean keepsProof;
  private final Incumbent best;
  private final Separation separation = new Separation();
  private final Branch root = new Branch();
  private final Queue<Open> open =
      new PriorityQueue<>(
          Comparator.comparingLong(Open::estimate).thenComparingInt(side -> -side.number()));

  /** The root's last bound, which rules out more edges whenever a better route turns up. */
  private @Nullable SafeDualBound rootBound;

  private long boundInHand;
  private int searches;
  private int branches;
  private boolean stopped;

  /**
   * Runs the whole search, until the best route is proved or the monitor stops it.
   *
   * @param metric the lengths, a metric on at least two vertices
   */
  public BranchAndCut(int[][] metric, boolean keepsProof, Monitor monitor) {
    unit = commonFactor(metric);
    int[][] distance = new int[metric.length][metric.length];
    for (int from = 0; from < distance.length; from++) {
      for (int to = 0; to < distance.length; to++) {
        distance[from][to] = metric[from][to] / unit;
      }
    }

    this.monitor = monitor;
    this.keepsProof = keepsProof;
    best = new Incumbent(distance);
    boundInHand = Arrays.stream(distance[0]).max().orElseThrow();
    Relaxation all = new Relaxation(Skeleton.of(distance));
    all.addCuts(Separation.bottlenecks(all.skeleton, distance));
    explore(root, all);
    while (!stopped && !open.isEmpty()) {
      Open next = open.remove();

      boundInHand = next.bound();
      if (next.parentBound() < best.length()) {
        explore(next);
      }
    }
  }

  private static int commonFactor(int[][] metric) {
    int factor = 0;
    for (int[] row : metric) {
      for (int length : row) {
        for (int rest = length; rest != 0 && factor != 1; ) {
          int smaller = factor % rest;
          factor = rest;
          rest = smaller;
        }
      }
    }
    return factor;
  }

  /** Returns the vertices of the best route found, in order from vertex 0. */
  public int[] route() {
    return best.route();
  }

  /** Returns a lower bound on every route: the best route's length, unless stopped early. */
  public int lowerBound() {
    return stopped ? lowestOpen() : length();
  }

  public int length() {
    return unit * best.length();
  }

  public boolean wasStopped() {
    return stopped;
  }

  /** Returns whether the dual solution proves that its branch has no route under the best. */
  public boolean closes(DualSolution dual) {
    return dual.bound() >= best.length();
  }

  /** Returns the root of the search tree, which is complete only with {@code keepsProof}. */
  public Branch proof() {
    return root;
  }

  private int lowestOpen() {
    long lowest = Math.min(best.length(), boundInHand);
    for (Open side : open) {
      lowest = Math.min(lowest, side.bound());
    }
    return unit * (int) lowest;
  }

  private boolean keepGoing() {
    stopped = stopped || !monitor.keepGoing(length(), lowestOpen());
    return !stopped;
  }

  private double cutOff() {
    return best.length() - 1 + MARGIN;
  }

  private boolean isDone(Relaxation.Result solution) {
    return solution.bound().value() >= best.length() || !keepGoing();
  }

  private void explore(Open side) {
    Relaxation relaxation = side.parent().copy();
    relaxation.impose(side.split(), side.isHigh());
    Objects.requireNonNull(rootBound).fixEdges(relaxation.lower, relaxation.upper, best.length());
    if (rootBound.value() >= best.length() || relaxation.isContradictory()) {
      record(side.branch(), DualSolution.EMPTY_BRANCH);
    } else {
      explore(side.branch(), relaxation);
    }
  }

  /** Adds cutting planes, round by round, until the branch is closed or its bound tails off. */
  private void explore(Branch branch, Relaxation first) {
    Relaxation relaxation = first;
    boolean isRoot = branches == 0;
    List<Double> history = new ArrayList<>();
    Relaxation.Result solution = solve(relaxation, history);
    while (!isDone(solution)
        && relaxation.addCuts(separate(relaxation.skeleton, solution, history))) {

      // At the root, an edge that is ruled out leaves the skeleton for good.
      if (isRoot && solution.bound().rulesOutMany(best.length())) {
        record(root, solution.bound().dual);
        solution.bound().fixEdges(relaxation.lower, relaxation.upper, best.length());
        relaxation = relaxation.withoutDeadEdges();
      }
      solution = solve(relaxation, history);
    }
    rootBound = isRoot ? solution.bound() : rootBound;
    finish(branch, relaxation, solution);
  }

  private Set<Cut> separate(Skeleton skeleton, Relaxation.Result solution, List<Double> history) {
    boolean isRoot = branches == 0;
    boolean tailsOff =
        isRoot ? tailsOff(history, ROOT_ROUNDS, ROOT_SHARE) : tailsOff(history, ROUNDS, SHARE);
    boolean triesPaths =
        (!isRoot || history.size() > ROUNDS_BEFORE_PATHS)
            && solution.objective() < (isRoot ? ROOT_PATHS_BELOW : PATHS_BELOW) * best.length();
    return separation.separate(
        skeleton, solution.primal(), solution.bound().dual.cuts(), tailsOff, triesPaths);
  }

  private Relaxation.Result solve(Relaxation relaxation, List<Double> history) {
    Relaxation.Result solution = relaxation.solve(cutOff(), this::keepGoing);
    history.add(solution.objective());
    boundInHand = Math.max(boundInHand, solution.bound().value());
    best.takeIfWalk(relaxation.skeleton, solution.primal());
    if (!isDone(solution) && (branches > 0 ? history.size() % 2 == 0 : history.size() > 1)) {
      double kicks =
          Math.min(MOST_KICKS, KICKS_PER_SEARCH * ++searches)
              * Math.pow(relaxation.skeleton.vertices, 2);
      best.improve(relaxation.skeleton, solution.primal(), solution.bound().reduced, (int) kicks);
    }
    return solution;
  }

  private boolean tailsOff(List<Double> history, int rounds, double share) {
    if (history.size() <= rounds) {
      return false;
    }
    double earlier = history.get(history.size() - 1 - rounds);
    return history.get(history.size() - 1) - earlier < share * (cutOff() - earlier);
  }

  /** Records the branch's last bound and, unless that prunes it, queues its two children. */
  private void finish(Branch branch, Relaxation relaxation, Relaxation.Result solution) {
    record(branch, solution.bound().dual);
    if (!isDone(solution)) {
      best.await();
    }
    if (isDone(solution)) {
      return;
    }
    StrongBranching.Choice choice = StrongBranching.choose(relaxation, solution, cutOff());
    solution.bound().fixEdges(relaxation.lower, relaxation.upper, best.length());
    branch.splitBy(choice.split());
    for (int side = 0; side < 2; side++) {
      long estimate =
          (long) Math.ceil(Math.min(cutOff(), side == 0 ? choice.low() : choice.high()) - MARGIN);
      open.add(
          new Open(
              keepsProof ? branch.sides().get(side) : new Branch(),
              relaxation,
              choice.split(),
              side == 1,
              solution.bound().value(),
              boundInHand,
              estimate,
              branches++));
    }
  }

  private void record(Branch branch, DualSolution dual) {
    if (keepsProof) {
      branch.steps().add(dual);
    }
  }
}
