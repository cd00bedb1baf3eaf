package solve.cops.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import solve.cops.CityMap;
import solve.view.Words;

/** The random cases among which {@link ChooseSuite} chooses. */
final class Candidates {
  /** What the further corners are to the corner of the core that they belong to. */
  enum Crowd {
    CLIQUE,
    TWINS,
    LEAVES
  }

  private static final List<MapShape> SHAPES =
      List.of(
          MapShape.WINNABLE,
          MapShape.WINNABLE,
          MapShape.NEAR_MISS,
          MapShape.RANDOM,
          MapShape.LONG_CHASE,
          MapShape.TREE,
          MapShape.GRID);

  private Candidates() {}

  /** A map of some shape, with a few alleys put in or taken out. */
  static Candidate small(Random random) {
    MapShape shape = SHAPES.get(random.nextInt(SHAPES.size()));
    int corners = shape.sizeFor(6 + random.nextInt(19));
    CityMap map = shape.make(corners, random).map();
    String name = Words.dashed(shape) + "-" + corners;
    int changes = random.nextInt(4);
    for (int change = 0; change < changes; change++) {
      int u = random.nextInt(corners - 1);
      CityMap changed = Maps.toggled(map, u, u + 1 + random.nextInt(corners - 1 - u));
      map = changed.isConnected() ? changed : map;
    }
    String robber = List.of("best", "mirrored", "" + random.nextInt(100)).get(random.nextInt(3));
    return new Candidate(changes == 0 ? name : name + "-changed", map, robber);
  }

  /** A small map with crowds, which have the first numbers, the last ones or any. */
  static Candidate large(int corners, Random random) {
    List<MapShape> shapes =
        List.of(
            MapShape.WINNABLE,
            MapShape.NEAR_MISS,
            MapShape.SLOWEST,
            MapShape.GRID,
            MapShape.CYCLE,
            MapShape.PATH,
            MapShape.BLOWN_UP);
    MapShape shape = shapes.get(random.nextInt(shapes.size()));
    CityMap core = shape.map(shape.sizeFor(5 + random.nextInt(5)), random);
    Crowd crowd = Crowd.values()[random.nextInt(3)];
    // A large clique takes long to judge.
    crowd = crowd == Crowd.CLIQUE && corners > MapSubtask.SMALL_CORNERS ? Crowd.TWINS : crowd;
    int[] at = random.ints(random.nextBoolean() ? 1 : 2, 0, core.corners()).toArray();
    CityMap map = crowded(core, corners, crowd, at);
    map = List.of(map, Maps.mirrored(map), shuffled(map, random)).get(random.nextInt(3));
    String name = Words.dashed(shape) + "-with-" + Words.dashed(crowd) + "-" + corners;
    return new Candidate(name, map, random.nextBoolean() ? "best" : "mirrored");
  }

  /** Fills the core up to so many corners, which belong in turn to the corners {@code at}. */
  static CityMap crowded(CityMap core, int corners, Crowd crowd, int... at) {
    IntUnaryOperator owner = v -> v < core.corners() ? v : at[v % at.length];
    return MapShape.joined(
        corners,
        (u, v) ->
            crowd == Crowd.LEAVES && v >= core.corners()
                ? u == owner.applyAsInt(v)
                : core.hasAlley(owner.applyAsInt(u), owner.applyAsInt(v))
                    || (crowd == Crowd.CLIQUE && owner.applyAsInt(u) == owner.applyAsInt(v)));
  }

  static CityMap shuffled(CityMap map, Random random) {
    List<Integer> label = new ArrayList<>(IntStream.range(0, map.corners()).boxed().toList());
    Collections.shuffle(label, random);
    return Maps.renamed(map, map.corners(), label::get);
  }
}
