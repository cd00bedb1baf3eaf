package solve.cops.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.cops.CityMap;
import solve.cops.io.CopsInput;
import solve.cops.io.CopsLimits;

/** The steps that shrink a grader file. Each new map gets a new flag and new robbers. */
public final class SimplerMaps {
  /**
   * The largest map on which single edges are removed or vertex pairs merged. A larger one has too
   * many such steps for any budget.
   */
  private static final int FEW_CORNERS = 30;

  private SimplerMaps() {}

  /** Returns the size that shrinking minimises: vertices first, then edges. */
  public static long weight(CopsInput input) {
    CityMap map = input.map();
    return ((long) map.corners() << Integer.SIZE) + Maps.alleys(map);
  }

  public static Stream<CopsInput> of(CopsInput input) {
    CityMap map = input.map();
    return Stream.concat(
        simpler(map).map(GraderFiles::withBestRobber),
        simpler(map).map(simple -> GraderFiles.withRandomRobber(simple, 0)));
  }

  private static Stream<CityMap> simpler(CityMap map) {
    int corners = map.corners();
    List<Supplier<CityMap>> steps = new ArrayList<>();
    int width = Maps.gridWidth(map);
    for (int cut = width / 2; cut > 0; cut /= 2) {
      int narrower = width - cut;
      steps.add(() -> Maps.grid(corners / width * narrower, narrower));
    }
    for (int cut = width == 0 ? 0 : corners / width / 2; cut > 0; cut /= 2) {
      steps.add(withoutCorners(map, 0, cut * width));
    }
    for (int length = corners / 2; length > 0; length /= 2) {
      for (int first = 0; first + length <= corners; first += length) {
        steps.add(withoutCorners(map, first, length));
      }
    }
    for (int v = 1; v < corners && corners <= FEW_CORNERS; v++) {
      for (int u = 0; u < v; u++) {
        int low = u;
        int high = v;
        steps.add(
            () -> Maps.renamed(map, corners - 1, at -> at == high ? low : at > high ? at - 1 : at));
        if (map.hasAlley(u, v)) {
          steps.add(() -> Maps.toggled(map, low, high));
        }
      }
    }
    return steps.stream()
        .map(Supplier::get)
        .map(SimplerMaps::largestPiece)
        .filter(simple -> simple.corners() >= CopsLimits.JUDGE_MIN_CORNERS);
  }

  private static Supplier<CityMap> withoutCorners(CityMap map, int first, int length) {
    return () ->
        Maps.renamed(
            map,
            map.corners() - length,
            at -> at < first ? at : at < first + length ? Maps.DROPPED : at - length);
  }

  private static CityMap largestPiece(CityMap map) {
    boolean[] seen = new boolean[map.corners()];
    int[] best = {};
    int mostCorners = 0;
    for (int source = 0; source < seen.length; source++) {
      if (!seen[source]) {
        int[] numbers = map.distancesFrom(source);
        int count = 0;
        for (int corner = 0; corner < seen.length; corner++) {
          seen[corner] |= numbers[corner] >= 0;
          numbers[corner] = numbers[corner] >= 0 ? count++ : Maps.DROPPED;
        }
        best = count > mostCorners ? numbers : best;
        mostCorners = Math.max(count, mostCorners);
      }
    }
    int[] numberOf = best;
    return Maps.renamed(map, mostCorners, corner -> numberOf[corner]);
  }
}
