package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static solve.Command.answered;
import static solve.Command.pipe;

import java.util.Iterator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import solve.Command;
import solve.Samples;
import solve.format.Formats;
import solve.format.GraderFile;

class GraderTest {

  private static final CityMap PATH = CityMap.of(5, Maps.path(5));

  private record Pacing(int first, int second) implements Robber {
    @Override
    public int start(int cop) {
      return first;
    }

    @Override
    public int move(int cop, int robber) {
      return robber == first ? second : first;
    }
  }

  private record Scripted(int first, IntUnaryOperator next) implements Cop {
    @Override
    public int start(int n, boolean[][] a) {
      return first;
    }

    @Override
    public int nextMove(int robber) {
      return next.applyAsInt(robber);
    }
  }

  private static String judge(int start, IntUnaryOperator nextMove, Robber robber) {
    Ruling ruling = Grader.grade(PATH, new Scripted(start, nextMove), robber);
    return ruling.verdict() + " " + ruling.reason();
  }

  @Test
  void aWrongStartFails() {
    Robber robber = new Pacing(4, 3);
    assertEquals("FAIL start returned -1, but the cop can win", judge(-1, at -> 0, robber));
    assertEquals("FAIL start returned 0, but the robber escapes", judge(0, at -> 0, null));
    assertEquals("FAIL start returned 5, which is no corner", judge(5, at -> 0, robber));
    assertEquals("FAIL start returned -2, which is no corner", judge(-2, at -> 0, null));
    assertEquals("OK ", judge(-1, at -> 0, null));
  }

  @Test
  void aCopWhoCheatsOrLoopsPartlyFails() {
    Robber robber = new Pacing(4, 3);
    assertEquals("PARTFAIL no alley leads the cop from 0 to 4", judge(0, at -> at, robber));
    assertEquals("PARTFAIL no alley leads the cop from 0 to 5", judge(0, at -> 5, robber));
    assertEquals("PARTFAIL no alley leads the cop from 0 to -1", judge(0, at -> -1, robber));
    assertEquals("PARTFAIL cop on 0, robber on 4 repeated", judge(0, at -> 0, robber));
    assertEquals("PARTFAIL cop on 1, robber on 4 repeated", judge(0, at -> 1, robber));
  }

  @Test
  void aRobberMayStepOrStartOntoHer() {
    assertEquals("OK ", judge(3, at -> 3, new Pacing(4, 3)));
    Outcome outcome = CopsSolver.grade(PATH, new Pacing(2, 3)).outcome();
    assertEquals(new Outcome.Capture(1, new Chase(List.of(2), List.of(2))), outcome);
  }

  @Test
  void aRobberWhoCheatsIsRefused() {
    for (Robber cheat :
        List.of(new Pacing(5, 4), new Pacing(4, 2), new Pacing(4, 4), new Pacing(4, 5))) {
      assertThrows(IllegalArgumentException.class, () -> judge(0, at -> 0, cheat));
    }
  }

  @Test
  void aFileWithAWrongFlagFailsWithStatusOne() {
    assertEquals(
        new Command(1, "FAIL\nstart returned 0, but the flag says the robber escapes\n", ""),
        pipe("2\n0 1\n1 0\n0\n", "cops"));
    assertEquals(
        new Command(1, "FAIL\nstart returned -1, but the flag says the cop can win\n", ""),
        pipe("2\n0 0\n0 0\n1\n0 0 1\n0 0 0\n", "cops"));
  }

  @Test
  void unusedAndDiagonalEntriesNeedNotBeMoves() {
    assertEquals(answered("OK\n"), pipe("2\n0 1\n1 0\n1\n-1 1 1\n0 77 0\n", "cops"));
  }

  @Test
  void withNoRobberGivenTheMapDecides() {
    assertEquals(
        new Ruling(Grade.Verdict.OK, "", new Chase(List.of(2, 1), List.of(0, 1))),
        Grader.grade(PATH, new CopStrategy()));
    assertEquals(Grade.Verdict.PARTFAIL, Grader.grade(PATH, new Scripted(2, at -> 2)).verdict());
    assertEquals(Grade.Verdict.FAIL, Grader.grade(PATH, new Scripted(-1, at -> 2)).verdict());
    assertEquals(
        Grade.Verdict.OK,
        Grader.grade(CityMap.of(5, Maps.cycle(5)), new Scripted(-1, at -> 2)).verdict());
  }

  @Test
  void onlyThePositionsAfterHerMovesCanRepeat() {
    GraderFile star = Formats.readGraderFile(Samples.read("samples/cops/statement-star.in"));
    Iterator<Integer> moves = List.of(3, 3, 0).iterator();
    assertEquals(
        Grade.Verdict.OK,
        Grader.grade(star.map(), new Scripted(3, at -> moves.next()), star.robber()).verdict());
  }
}
