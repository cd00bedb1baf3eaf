package solve.cops.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.cops.CityMap;
import solve.cops.cli.CopsProblem;
import solve.cops.io.CopsInput;
import solve.cops.io.MatrixFormat;
import solve.format.Formats;

class MapSubtaskTest {
  private static final List<CopsInput> SUITE =
      new CopsProblem().suite().values().stream().map(Supplier::get).toList();

  @Test
  void hasAtMost200DistinctValidCasesWithSmallOnesFirst() {
    assertTrue(SUITE.size() <= 200);
    assertEquals(SUITE.size(), SUITE.stream().map(MatrixFormat::write).distinct().count());
    assertTrue(SUITE.stream().allMatch(input -> input.map().isConnected()));
    List<Integer> sizes = SUITE.stream().skip(9).map(input -> input.map().corners()).toList();
    assertEquals(sizes.stream().sorted().toList(), sizes);
  }

  @ParameterizedTest
  @CsvSource({"TREES, 2, 500", "GRIDS, 4, 500", "SMALL, 2, 100", "ALL, 2, 500"})
  void fillsEachSubtask(MapSubtask subtask, int least, int most) {
    var sizes =
        SUITE.stream()
            .map(CopsInput::map)
            .filter(subtask::fits)
            .mapToInt(CityMap::corners)
            .summaryStatistics();
    assertEquals(List.of(least, most), List.of(sizes.getMin(), sizes.getMax()));
  }

  @Test
  void aGridIsFullAndNumberedRowByRow() {
    assertTrue(MapSubtask.GRIDS.fits(Formats.readMap("4 0110 1001 1001 0110")));
    assertFalse(MapSubtask.GRIDS.fits(Formats.readMap("4 0101 1010 0101 1010")));
    assertFalse(MapSubtask.GRIDS.fits(Maps.grid(5, 2)));
    assertFalse(MapSubtask.GRIDS.fits(Maps.grid(4, 4)));
  }
}
