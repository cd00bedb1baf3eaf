package solve.juggernaut.tour.heuristic;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.juggernaut.tour.graph.Skeleton;

/** The best route so far, and the ways to find a better one. A tour ends on the finish. */
public final class Incumbent {
  /** The distances, with the finish added. Start-finish is -bonus, so good tours keep that edge. */
  private final int[][] distance;

  private final int finish;
  private final int bonus;
  private final LinKernighan localSearch;
  private int[] tour;
  private int length;

  /** The local search that is running on another core. */
  private @Nullable ForkJoinTask<int[]> running;

  private int[] latest = {};
  private int searches;

  public Incumbent(int[][] metric) {
    finish = metric.length;
    distance = new int[finish + 1][finish + 1];
    for (int vertex = 0; vertex < finish; vertex++) {
      System.arraycopy(metric[vertex], 0, distance[vertex], 0, finish);
    }
    bonus = 20 * Arrays.stream(metric[0]).max().orElseThrow();
    distance[0][finish] = -bonus;
    distance[finish][0] = -bonus;
    localSearch = new LinKernighan(distance);
    tour = IntStream.rangeClosed(0, finish).toArray();
    length = ArrayTour.length(tour, distance) + bonus;
    offer(Rounding.join(Rounding.noLinks(finish + 1), distance));
  }

  public int length() {
    return length;
  }

  /** Returns the best route's vertices in order from the start, without the finish. */
  public int[] route() {
    return Arrays.copyOf(tour, finish);
  }

  /** If the LP solution is a closed walk through all vertices, offers its shortcut as a tour. */
  public void takeIfWalk(Skeleton skeleton, double[] primal) {
    int[] left = new int[skeleton.edges];
    int steps = 1;
    for (int edge = 0; edge < left.length; edge++) {
      left[edge] = (int) Math.round(primal[edge]);
      steps += left[edge];
      if (left[edge] < 0 || Math.abs(primal[edge] - left[edge]) > 0.01) {
        return;
      }
    }
    // Hierholzer's method: vertices leave the stack in the walk's order, here from the start on.
    left[Skeleton.HOME] = 0;
    int[] stack = new int[steps];
    stack[0] = finish;
    int[] tried = new int[skeleton.vertices];
    Set<Integer> order = new LinkedHashSet<>(List.of(0));
    for (int top = 0; top >= 0; ) {
      int vertex = stack[top];
      if (tried[vertex] == skeleton.at[vertex].length) {
        order.add(stack[top--]);
      } else if (left[skeleton.at[vertex][tried[vertex]]]-- > 0) {
        stack[++top] = skeleton.across(skeleton.at[vertex][tried[vertex]], vertex);
      } else {
        tried[vertex]++;
      }
    }
    if (order.size() == skeleton.vertices) {
      offer(order.stream().mapToInt(vertex -> vertex).toArray());
    }
  }

  /**
   * Starts a background local search on the edges that the LP solution favours. Every third one
   * starts from the rounded solution, since a tour can stick between clusters. The result is used
   * only at the next call or {@link #await}, however soon it is ready, so that runs repeat exactly.
   */
  public void improve(Skeleton skeleton, double[] primal, long[] reduced, int kicks) {
    await();
    boolean beginsAnew = ++searches % 3 == 0;
    int[] known = latest.length == 0 ? tour : latest;
    Callable<int[]> search =
        () -> {
          localSearch.chooseCandidates(skeleton, primal, reduced);
          int[] start =
              beginsAnew
                  ? Rounding.join(Rounding.heaviestLinks(skeleton, primal), distance)
                  : known;
          return localSearch.improve(start, kicks);
        };
    running = ForkJoinTask.adapt(search).fork();
  }

  /** Waits for the running local search, if any, and keeps its tour unless that is longer. */
  public void await() {
    if (running != null) {
      latest = running.join();
      offer(latest);
      running = null;
    }
  }

  private void offer(int[] order) {
    int[] other = new ArrayTour(order).order();
    int otherLength = ArrayTour.length(other, distance) + bonus;
    if (other[finish] == finish && otherLength <= length) {
      tour = other;
      length = otherLength;
    }
  }
}
