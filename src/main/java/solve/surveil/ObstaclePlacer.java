package solve.surveil;

import java.util.BitSet;
import java.util.List;
import solve.packed.PackedList;

/** Turns a matching of the crossings into obstacles. */
final class ObstaclePlacer {
  private ObstaclePlacer() {}

  /**
   * Returns the obstacles' cells: one where each matched pair crosses, one on each unmatched line,
   * and the spare ones on the first empty cells. No two unmatched lines cross, so all differ.
   */
  static List<Cell> place(
      Corridor corridor, SightLines lines, PushRelabel matching, int obstacles) {
    int[] keys = lines.keys(line -> true, lines.count());
    BitSet taken = new BitSet();
    for (int line = 0; line < lines.count(); line++) {
      int mate = matching.mate(line);
      if (mate == PushRelabel.UNMATCHED) {
        taken.set(lines.middle(keys[line]));
      } else if (line < lines.across()) {
        taken.set(lines.crossing(keys[line], keys[mate]));
      }
    }
    int spare = obstacles - taken.cardinality();
    for (int place = 0; spare > 0; place++) {
      if (corridor.cells()[place] == Corridor.EMPTY && !taken.get(place)) {
        taken.set(place);
        spare--;
      }
    }
    int[] places = new int[obstacles];
    for (int index = 0; index < obstacles; index++) {
      places[index] = taken.nextSetBit(index == 0 ? 0 : places[index - 1] + 1);
    }
    return new PackedList<>(places) {
      @Override
      protected Cell unpack(int place) {
        return corridor.cell(place);
      }
    };
  }
}
