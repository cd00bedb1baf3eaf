package solve.cops.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.cops.Chase;
import solve.cops.CityMap;
import solve.cops.Robber;

/**
 * A chase that shows an escape: the cop runs straight at the robber until a position repeats.
 *
 * @param repeats the number of moves after which the final position first occurred
 */
record FruitlessChase(Chase chase, int repeats) {
  /** Plays the chase from the cop's {@code start}. A disconnected map gives only the two starts. */
  static FruitlessChase of(CityMap map, int start, Robber robber) {
    int copAt = start;
    int robberAt = map.isConnected() ? robber.start(copAt) : inAnotherPiece(map, start);
    List<Integer> cops = new ArrayList<>(List.of(copAt));
    List<Integer> robbers = new ArrayList<>(List.of(robberAt));
    Map<Integer, Integer> firstSeen = new HashMap<>();
    while (firstSeen.putIfAbsent(copAt * map.corners() + robberAt, cops.size() - 1) == null) {
      int[] distTo = map.distancesFrom(robberAt);
      if (distTo[copAt] < 0) {
        break;
      }
      copAt = nearest(map.neighbours(copAt), distTo);
      robberAt = robber.move(copAt, robberAt);
      cops.add(copAt);
      robbers.add(robberAt);
    }
    int repeats = firstSeen.getOrDefault(copAt * map.corners() + robberAt, 0);
    return new FruitlessChase(new Chase(cops, robbers), repeats);
  }

  private static int inAnotherPiece(CityMap map, int start) {
    int[] distTo = map.distancesFrom(start);
    int corner = 0;
    while (distTo[corner] >= 0) {
      corner++;
    }
    return corner;
  }

  private static int nearest(int[] corners, int[] distTo) {
    int best = corners[0];
    for (int corner : corners) {
      best = distTo[corner] < distTo[best] ? corner : best;
    }
    return best;
  }
}
