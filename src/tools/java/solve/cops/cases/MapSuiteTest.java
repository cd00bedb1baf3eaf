package solve.cops.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.cops.Grade;
import solve.cops.Grader;
import solve.cops.cases.TextbookCop.Mistake;
import solve.cops.cli.CopsProblem;
import solve.cops.io.CopsInput;
import solve.judge.Subtask;

class MapSuiteTest {
  private static final List<CopsInput> SUITE =
      new CopsProblem().suite().values().stream().map(Supplier::get).toList();

  private static Grade.Verdict verdict(Mistake mistake, int k, CopsInput input) {
    return Grader.grade(input.map(), new TextbookCop(mistake, k), input.robber()).verdict();
  }

  @Test
  void passesTheRightCop() {
    assertTrue(
        SUITE.stream().allMatch(input -> verdict(Mistake.NONE, 0, input) == Grade.Verdict.OK));
  }

  /** Like cops fail on like cases, so the last case that caught one is tried first. */
  @Test
  void catchesEveryWrongCopInHerSubtask() {
    List<CopsInput> cases = new ArrayList<>(SUITE);
    cases.sort(Comparator.comparing(input -> Maps.alleys(input.map())));
    List<Catalogue.Wrong> missed = new ArrayList<>();
    for (Catalogue.Wrong wrong : Catalogue.all()) {
      IntStream.range(0, cases.size())
          .filter(index -> wrong.failsOn(cases.get(index)))
          .findFirst()
          .ifPresentOrElse(index -> cases.add(0, cases.remove(index)), () -> missed.add(wrong));
    }
    assertEquals(List.of(), missed);
  }

  @ParameterizedTest
  @CsvSource({"BLOWN_UP, COUNTS_UP, 8", "BLOWN_UP, COUNTS_UP, -8", "RING_AT_A_HUB, COUNTS_DOWN, 8"})
  void aShapeCatchesACountInOneByte(MapShape shape, Mistake mistake, int bits) {
    assertEquals(Grade.Verdict.FAIL, verdict(mistake, bits, shape.make(400, new Random(1))));
  }

  @ParameterizedTest
  @CsvSource({"ONLY_TREES, 16", "ONLY_GRIDS, 14", "ONLY_START, 21"})
  void partSolutionsEarnTheContestsPoints(Mistake mistake, int points) {
    Map<CopsInput, Grade.Verdict> verdicts = new IdentityHashMap<>();
    int score = 0;
    for (Subtask<CopsInput> subtask : new CopsProblem().subtasks()) {
      Set<Grade.Verdict> seen =
          SUITE.stream()
              .filter(subtask.fits())
              .map(input -> verdicts.computeIfAbsent(input, key -> verdict(mistake, 0, key)))
              .collect(Collectors.toSet());
      score +=
          seen.contains(Grade.Verdict.FAIL)
              ? 0
              : seen.contains(Grade.Verdict.PARTFAIL) ? subtask.partialPoints() : subtask.points();
    }
    assertEquals(points, score);
  }
}
