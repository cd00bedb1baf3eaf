package solve.cops;

/**
 * Numbers the corners in breadth-first order. Neighbours then get near numbers, whatever numbers
 * they came with, so a corner's alleys fill a few words of its bit set instead of dotting them all.
 */
final class Renumbering {
  /** Up to here a whole row is one cache line, and the numbers are left as they are. */
  private static final int SMALL_MAP = 512;

  /** For each corner of the map, its new number. */
  final int[] rank;

  /** The alleys under the new numbers, as bit sets. */
  final long[][] rows;

  Renumbering(CityMap map) {
    int corners = map.corners();
    rank = corners <= SMALL_MAP ? unchanged(corners) : fromFarEnd(map);
    rows = new long[corners][];
    for (int corner = 0; corner < corners; corner++) {
      rows[rank[corner]] = corners <= SMALL_MAP ? map.row(corner) : renumber(map.row(corner));
    }
  }

  private static int[] unchanged(int corners) {
    int[] rank = new int[corners];
    for (int corner = 0; corner < corners; corner++) {
      rank[corner] = corner;
    }
    return rank;
  }

  private static int[] fromFarEnd(CityMap map) {
    int[] distTo = map.distancesFrom(0);
    int farthest = 0;
    for (int corner = 0; corner < distTo.length; corner++) {
      farthest = distTo[corner] > distTo[farthest] ? corner : farthest;
    }
    return rankBy(map.distancesFrom(farthest));
  }

  /** A counting sort by distance. Corners out of reach, at -1, come first. */
  private static int[] rankBy(int[] distTo) {
    int[] nearer = new int[distTo.length + 2];
    for (int distance : distTo) {
      nearer[distance + 2]++;
    }
    for (int at = 1; at < nearer.length; at++) {
      nearer[at] += nearer[at - 1];
    }
    int[] rank = new int[distTo.length];
    for (int corner = 0; corner < rank.length; corner++) {
      rank[corner] = nearer[distTo[corner] + 1]++;
    }
    return rank;
  }

  private long[] renumber(long[] row) {
    long[] renumbered = new long[row.length];
    for (int word = 0; word < row.length; word++) {
      for (long left = row[word]; left != 0; left &= left - 1) {
        int corner = rank[Bits.lowest(word, left)];
        renumbered[corner >> 6] |= 1L << corner;
      }
    }
    return renumbered;
  }
}
