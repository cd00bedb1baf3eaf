package solve.juggernaut.cases;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import solve.juggernaut.Cell;

/** Depth-first searches that leave routes out, by a bound or by a table of what they have seen. */
final class PrunedSearch {
  /** A set of stops that are done, and the last of them. */
  record State(Trip trip, int done, int at) {
    Cell cell() {
      return trip.cells[at];
    }

    IntStream left() {
      return Heuristics.left(trip, done);
    }

    IntStream legs() {
      return left().map(this::leg);
    }

    int leg(int to) {
      return trip.seconds[at][to];
    }

    State then(int to) {
      return new State(trip, done | (1 << to), to);
    }

    int nearestFirst() {
      int leg = legs().min().orElse(0);
      return leg
          + left().filter(to -> leg(to) == leg).limit(1).map(to -> then(to).nearestFirst()).sum();
    }
  }

  private PrunedSearch() {}

  /** Drops a route if its time and the bound reach the best. The true rest only saves time. */
  static int bounded(State state, int elapsed, int bestSoFar, ToIntFunction<State> bound) {
    if (state.done() == state.trip().all) {
      return Math.min(bestSoFar, elapsed);
    }
    if (elapsed + state.trip().rest(state.done(), state.at()) >= bestSoFar
        || elapsed + bound.applyAsInt(state) >= bestSoFar) {
      return bestSoFar;
    }
    return state
        .left()
        .reduce(
            bestSoFar, (best, to) -> bounded(state.then(to), elapsed + state.leg(to), best, bound));
  }

  /** Remembers the rest of the route under a key, which two states may share. */
  static int memoised(Trip trip, Function<State, Object> key) {
    return memoised(new State(trip, 1, 0), key, new HashMap<>());
  }

  private static int memoised(State state, Function<State, Object> key, Map<Object, Integer> memo) {
    if (state.done() == state.trip().all) {
      return 0;
    }
    Object name = key.apply(state);
    if (!memo.containsKey(name)) {
      IntStream rests = state.left().map(to -> state.leg(to) + memoised(state.then(to), key, memo));
      memo.put(name, rests.min().orElseThrow());
    }
    return memo.get(name);
  }

  /** Drops a route if one with the same key was at least as quick. */
  static int dominated(Trip trip, Function<State, Object> key) {
    return dominated(new State(trip, 1, 0), 0, key, new HashMap<>());
  }

  private static int dominated(
      State state, int elapsed, Function<State, Object> key, Map<Object, Integer> quickest) {
    Object name = key.apply(state);
    if (elapsed >= quickest.getOrDefault(name, Trip.NEVER)) {
      return Trip.NEVER;
    }
    quickest.put(name, elapsed);
    return state
        .left()
        .map(to -> dominated(state.then(to), elapsed + state.leg(to), key, quickest))
        .min()
        .orElse(elapsed);
  }
}
