package solve.surveil;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CombinationSearchTest {
  @Test
  void theCapOnPlacementsIsExact() {
    for (int empties = 0; empties <= 7; empties++) {
      for (int obstacles = 0; obstacles <= empties + 1; obstacles++) {
        long subsets = subsets(empties, obstacles);
        for (int cap = 1; cap <= 40; cap++) {
          assertEquals(
              subsets <= cap,
              CombinationSearch.hasAtMost(cap, empties, obstacles),
              obstacles + " of " + empties + ", cap " + cap);
        }
      }
    }
  }

  private static long subsets(int items, int size) {
    return IntStream.range(0, 1 << items).filter(set -> Integer.bitCount(set) == size).count();
  }
}
