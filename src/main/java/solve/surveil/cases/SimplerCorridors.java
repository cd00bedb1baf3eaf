package solve.surveil.cases;

import static solve.surveil.Corridor.Content.EMPTY;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import solve.surveil.Corridor;
import solve.surveil.Corridor.Content;
import solve.surveil.io.CorridorFormat;

/**
 * The steps that shrink a corridor: drop a row and a column, drop a person, move one up or left.
 */
public final class SimplerCorridors {
  private static final long PERSON_WEIGHT = 1 << 10;

  private SimplerCorridors() {}

  /** Returns the weight that shrinking lowers: size first, then people, then their coordinates. */
  public static long weight(Corridor corridor) {
    long weight = (long) corridor.size() << Integer.SIZE;
    for (int row = 0; row < corridor.size(); row++) {
      for (int column = 0; column < corridor.size(); column++) {
        weight += corridor.at(row, column) == EMPTY ? 0 : PERSON_WEIGHT + row + column;
      }
    }
    return weight;
  }

  public static Stream<Corridor> of(Corridor corridor) {
    List<Floor> smaller = new ArrayList<>();
    List<Floor> emptier = new ArrayList<>();
    List<Floor> closer = new ArrayList<>();
    for (int row = 0; row < corridor.size(); row++) {
      for (int column = 0; column < corridor.size(); column++) {
        if (corridor.size() > CorridorFormat.JUDGE_MIN_SIZE) {
          smaller.add(new Floor(corridor, row, column));
        }
        Content who = corridor.at(row, column);
        if (who != EMPTY) {
          emptier.add(new Floor(corridor).put(row, column, EMPTY));
          closer.add(new Floor(corridor).put(row, column, EMPTY).put(row - 1, column, who));
          closer.add(new Floor(corridor).put(row, column, EMPTY).put(row, column - 1, who));
        }
      }
    }
    return Stream.of(smaller, emptier, closer)
        .flatMap(List::stream)
        .map(Floor::corridor)
        .filter(CorridorFormat::hasJudgeCounts);
  }
}
