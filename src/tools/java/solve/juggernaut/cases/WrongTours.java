package solve.juggernaut.cases;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import solve.judge.cases.Mistakes;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.cases.Heuristics.Insertion;
import solve.juggernaut.cases.Heuristics.Tie;
import solve.juggernaut.cases.PrunedSearch.State;

/** The catalogue of wrong programs for the juggernaut. */
final class WrongTours {
  private final Mistakes<Trip> mistakes = new Mistakes<>();

  private WrongTours() {}

  static Mistakes<Trip> catalogue() {
    WrongTours tours = new WrongTours();
    tours.greed();
    tours.restartsAndBeams();
    tours.bounds();
    tours.keys();
    tours.distances();
    tours.numbers();
    tours.colours();
    return tours.mistakes;
  }

  /** The program knows when a legion is out of reach. */
  private void route(String name, ToIntFunction<Trip> seconds) {
    mistakes.add(name, trip -> trip.best > 0 && seconds.applyAsInt(trip) != trip.best);
  }

  private void greed() {
    for (Tie tie : Tie.values()) {
      for (LocalSearch search : LocalSearch.values()) {
        String then = ", " + tie + ", " + search;
        for (int free : new int[] {0, 1}) {
          route("nearest after " + free + then, t -> Heuristics.everyStart(t, tie, search, free));
        }
        for (Insertion rule : Insertion.values()) {
          route(
              "insertion " + rule + then, t -> search.improve(t, Heuristics.insert(t, rule, tie)));
        }
      }
      for (LocalSearch search : List.of(LocalSearch.NONE, LocalSearch.TWO_OPT)) {
        route(
            "nearest after 2, " + tie + ", " + search,
            t -> Heuristics.everyStart(t, tie, search, 2));
      }
    }
    for (int free : new int[] {0, 1, 2}) {
      for (int few : IntStream.rangeClosed(1, 7 - free).toArray()) {
        mistakes.add(
            "only the nearest " + few + " after " + free,
            t -> t.best > 0 && !Heuristics.nearestSuffice(t, few, free, 1, 0));
      }
    }
  }

  private void restartsAndBeams() {
    for (int seed = 1; seed <= 5; seed++) {
      for (LocalSearch search : LocalSearch.values()) {
        // With 100 starts, these two are caught for most seeds, but not by several cases.
        boolean strong = search == LocalSearch.STEEPEST_TWO_OPT || search == LocalSearch.OR_OPT;
        for (int starts : new int[] {10, 30, strong ? 40 : 100}) {
          restarts(search, starts, seed);
        }
      }
      restarts(LocalSearch.TWO_OPT, 300, seed);
      restarts(LocalSearch.NONE, 100_000, seed);
    }
    for (int width : new int[] {2, 5, 10, 20, 50, 100, 200, 500}) {
      route("beam of " + width + " states", t -> Heuristics.beam(t, width, true));
      route("beam of " + 10 * width + " routes", t -> Heuristics.beam(t, 10 * width, false));
    }
  }

  private void restarts(LocalSearch search, int starts, int seed) {
    mistakes.add(
        search + " from " + starts + " random orders, seed " + seed,
        trip -> {
          Random random = new Random(seed);
          return trip.best > 0
              && IntStream.range(0, starts)
                  .noneMatch(start -> search.fromRandomOrder(trip, random) == trip.best);
        });
  }

  private void bounds() {
    bound("the sum of the legs from here", s -> s.legs().sum());
    bound("half that sum", s -> s.legs().sum() / 2);
    bound("the nearest leg for each", s -> s.legs().min().orElseThrow() * (int) s.left().count());
    bound("the nearest and the farthest", s -> s.legs().min().orElse(0) + s.legs().max().orElse(0));
    bound("the farthest and one for each", s -> s.legs().max().orElse(0) + (int) s.left().count());
    bound("two for each", s -> 2 * (int) s.left().count());
    bound("nearest first", State::nearestFirst);
    bound("the way home", s -> s.leg(0));
    bound(
        "the farthest from the start",
        s -> s.left().map(to -> s.trip().seconds[0][to]).max().orElse(0));
    bound(
        "rows and columns",
        s -> s.left().map(to -> manhattan(s.cell(), s.trip().cells[to])).max().orElse(0));
    bound(
        "each legion's nearest that is left",
        s -> s.left().map(to -> s.then(to).legs().min().orElse(0)).sum());
    bound("one too many", s -> s.trip().rest(s.done(), s.at()) + 1);
  }

  private void bound(String name, ToIntFunction<State> bound) {
    route("bound: " + name, t -> PrunedSearch.bounded(new State(t, 1, 0), 0, Trip.NEVER, bound));
  }

  private void keys() {
    key("the set", State::done);
    key("the last stop", State::at);
    key("the last stop and the count", s -> List.of(s.at(), Integer.bitCount(s.done())));
    key("the set plus the last stop", s -> s.done() / 2 + s.at());
    key("the set and the row", s -> List.of(s.done(), s.cell().row()));
    key("the set and the column", s -> List.of(s.done(), s.cell().column()));
    key("a set of 8 bits", s -> List.of(s.done() & 0x1ff, s.at()));
    key("a set of 9 bits", s -> List.of(s.done() & 0x3ff, s.at()));
    cellKey("joined digits", cell -> cell.row() + "" + cell.column());
    cellKey("joined digits, column first", cell -> cell.column() + "" + cell.row());
    cellKey("joined digits from 1", cell -> (cell.row() + 1) + "" + (cell.column() + 1));
    cellKey("ten to a row", cell -> 10 * cell.row() + cell.column());
    cellKey("the sum", cell -> cell.row() + cell.column());
  }

  private void key(String name, Function<State, Object> key) {
    route("memo by " + name, t -> PrunedSearch.memoised(t, key));
    route("quickest by " + name, t -> PrunedSearch.dominated(t, key));
  }

  /** Where no two cells share a key, these programs are right and need not run. */
  private void cellKey(String name, Function<Cell, Object> key) {
    Predicate<Trip> clash = t -> Arrays.stream(t.cells).map(key).distinct().count() < t.stops;
    Function<State, Object> withSet = s -> List.of(s.done(), key.apply(s.cell()));
    route("memo by " + name, t -> clash.test(t) ? PrunedSearch.memoised(t, withSet) : t.best);
    route("quickest by " + name, t -> clash.test(t) ? PrunedSearch.dominated(t, withSet) : t.best);
    route("visited by " + name, t -> clash.test(t) ? firstOfEachKey(t, key) : t.best);
  }

  private static int firstOfEachKey(Trip trip, Function<Cell, Object> key) {
    Set<Object> seen = new HashSet<>();
    List<Cell> kept = trip.field.legions().stream().filter(c -> seen.add(key.apply(c))).toList();
    return new Trip(Field.of(trip.field.size(), trip.cells[0], kept)).best;
  }

  private void distances() {
    distance("rows and columns", WrongTours::manhattan);
    distance("half the rows and columns", (a, b) -> manhattan(a, b) / 2);
    distance("rows", (a, b) -> Math.abs(a.row() - b.row()));
    distance(
        "no absolute value",
        (a, b) -> Math.abs(Math.max(a.row() - b.row(), a.column() - b.column())));
    for (int most : new int[] {50, 63, 90}) {
      distance("at most " + most, (a, b) -> Math.min(most, a.secondsTo(b)));
    }
    flood("never the first row", (t, cell) -> cell.row() > 0);
    flood("never the first column", (t, cell) -> cell.column() > 0);
    flood("never the last row", (t, cell) -> cell.row() < t.field.size() - 1);
    flood("never the last column", (t, cell) -> cell.column() < t.field.size() - 1);
    flood("never through the start", (t, cell) -> !cell.equals(t.cells[0]));
    flood(
        "only between the outer legions",
        (t, cell) ->
            Arrays.stream(t.cells).anyMatch(c -> c.row() >= cell.row())
                && Arrays.stream(t.cells).anyMatch(c -> c.row() <= cell.row()));
  }

  private void distance(String name, ToIntBiFunction<Cell, Cell> distance) {
    route("distance: " + name, t -> new Trip(t.field, distance).best);
  }

  /** Breadth-first search finds the distances, but keeps off some cells. */
  private void flood(String name, BiPredicate<Trip, Cell> open) {
    route(
        "flood: " + name,
        trip -> {
          Map<Cell, Map<Cell, Integer>> from = new HashMap<>();
          Arrays.stream(trip.cells).forEach(cell -> from.put(cell, flood(trip, cell, open)));
          return new Trip(trip.field, (a, b) -> from.get(a).getOrDefault(b, 999)).best;
        });
  }

  private static Map<Cell, Integer> flood(Trip trip, Cell source, BiPredicate<Trip, Cell> open) {
    Map<Cell, Integer> seconds = new HashMap<>(Map.of(source, 0));
    Queue<Cell> queue = new ArrayDeque<>(List.of(source));
    while (!queue.isEmpty()) {
      Cell at = queue.remove();
      for (int way = 0; way < 4; way++) {
        Cell to = new Cell(at.row() + way / 2 * 2 - 1, at.column() + way % 2 * 2 - 1);
        if (Math.min(to.row(), to.column()) >= 0
            && Math.max(to.row(), to.column()) < trip.field.size()
            && open.test(trip, to)
            && seconds.putIfAbsent(to, seconds.get(at) + 1) == null) {
          queue.add(to);
        }
      }
    }
    return seconds;
  }

  private void numbers() {
    for (int most : new int[] {100, 127, 255, 300, 400}) {
      route("no total over " + most, t -> Math.min(most, t.best));
    }
    for (int sides : new int[] {1, 2, 3, 4}) {
      route("no total over " + sides + " N", t -> Math.min(sides * t.field.size(), t.best));
    }
    for (int most : new int[] {32, 64, 99}) {
      mistakes.add(
          "rows in an array of " + most,
          t -> Arrays.stream(t.cells).anyMatch(c -> c.row() >= most));
    }
    route("ten stops with the start", t -> t.stops > 10 ? 0 : t.best);
    route(
        "starts anywhere",
        t -> Heuristics.left(t, 1).map(to -> t.rest(1 | (1 << to), to)).min().orElseThrow());
    mistakes.add("a total of 0 is no route", t -> t.best == 0);
  }

  private void colours() {
    lost(
        "rows alone",
        t -> Arrays.stream(t.cells).anyMatch(c -> (c.row() + t.cells[0].row()) % 2 != 0));
    lost(
        "the start is even",
        t -> t.field.legions().stream().anyMatch(c -> (c.row() + c.column()) % 2 != 0));
    lost("the last legion decides", t -> !t.cells[0].reaches(t.cells[t.stops - 1]));
    lost("the first legion decides", t -> t.stops > 1 && !t.cells[0].reaches(t.cells[1]));
    lost(
        "legions against each other",
        t -> t.field.legions().stream().anyMatch(c -> !c.reaches(t.cells[1])));
    lost("an odd number is lost", t -> t.field.outOfReach().size() % 2 == 1);
    lost("just one is lost", t -> t.field.outOfReach().size() == 1);
    lost("all are lost", t -> t.stops > 1 && t.field.outOfReach().size() == t.stops - 1);
    lost(
        "by the cell's number",
        t ->
            Arrays.stream(t.cells)
                    .map(c -> (c.row() * t.field.size() + c.column()) % 2)
                    .distinct()
                    .count()
                > 1);
  }

  private void lost(String name, Predicate<Trip> isLost) {
    mistakes.add("colours: " + name, trip -> isLost.test(trip) != (trip.best < 0));
  }

  private static int manhattan(Cell one, Cell other) {
    return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
  }
}
