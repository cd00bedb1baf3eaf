package solve.cops.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import solve.cops.CityMap;
import solve.cops.Maps;
import solve.cops.io.CopsInput;
import solve.input.InputException;
import solve.judge.Referee;
import solve.judge.Verdict;

class CopsRefereeTest {
  private static final boolean[][] STAR = Maps.where(4, (u, v) -> u == 0);

  /** She gives these answers, and then breaks off. */
  private static Referee.Decision play(boolean[][] a, int... answers) {
    PrimitiveIterator.OfInt next = IntStream.of(answers).iterator();
    return new CopsReferee()
        .game(CopsInput.bare(CityMap.of(a.length, a)))
        .play(question -> next.hasNext() ? OptionalInt.of(next.nextInt()) : OptionalInt.empty());
  }

  private static void tells(String part, Referee.Decision decision) {
    assertTrue(decision.replay().get().contains(part), decision.replay());
  }

  @Test
  void aRightCopIsOk() {
    assertEquals(Verdict.AC, play(STAR, 0, 1).verdict());
    assertEquals(Verdict.AC, play(Maps.cycle(5), -1).verdict());
  }

  @Test
  void aWrongStartIsToldWithTheTruth() {
    tells("Your start returned -1.\nThe cop wins. From corner 0", play(STAR, -1));
    tells("Your start returned 4, which is no corner.\nThe cop wins.", play(STAR, 4));
    tells("Your start returned 2.\nThe robber escapes", play(Maps.cycle(5), 2));
    tells("  0-1 0-2 0-3\nYour start gave no corner.\n", play(STAR));
  }

  @Test
  void aMoveThatIsIllegalOrNeverComesEndsTheChase() {
    String better = "\n          ^ better: 3 -> 0, which wins in 1 move\n";
    tells("  move 1  cop 3 -> 2: no alley leads there" + better, play(STAR, 3, 2));
    tells("  move 1  nextMove gave no corner" + better, play(STAR, 3));
    assertEquals(Verdict.RE, play(STAR, 3).verdict());
  }

  /** He lasts at the far end of the path until she reaches 28: twenty moves from corner 8. */
  @Test
  void aLongChaseShowsItsStartItsFirstFaultAndItsEnd() {
    String replay =
        play(Maps.path(30), 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 10, 11, 12, 13, 14, 20).replay().get();
    assertEquals(
        """
          start    cop on 0
          move 1   cop 0 -> 1
          move 2   cop 1 -> 2
          ...
          move 7   cop 6 -> 7
          move 8   cop 7 -> 8
          move 9   cop waits on 8
                   ^ the capture is no nearer; better: 8 -> 9, which wins in 20 moves
          move 10  cop 8 -> 9
          ...
          move 14  cop 12 -> 13
          move 15  cop 13 -> 14
          move 16  cop 14 -> 20: no alley leads there
        """,
        replay.substring(replay.indexOf("  start")).replaceAll(", robber.*", ""));
  }

  @Test
  void aRepeatedPositionEndsTheChase() {
    tells("  move 3  cop waits on 0: both have stood so before\n", play(Maps.path(4), 0, 0, 0, 0));
  }

  @Test
  void aLargeMapIsCutToThreeLinesAndCounted() {
    List<String> lines = play(Maps.where(20, (u, v) -> true)).replay().get().lines().toList();
    List<String> rows = lines.subList(1, 4);
    assertTrue(rows.stream().allMatch(row -> row.length() <= 82), lines::toString);
    int shown = String.join("", rows).strip().split(" +").length;
    assertEquals("  and " + (20 * 19 / 2 - shown) + " more", lines.get(4));
  }

  @Test
  void theContestsArraysHoldFiveHundredCorners() {
    assertEquals(Verdict.AC, play(new boolean[500][500], -1).verdict());
    assertThrows(InputException.class, () -> play(new boolean[501][501], -1));
  }
}
