package solve.juggernaut.tour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BranchTest {
  @Test
  void theLowestBoundComesFirstAndTheEstimateBreaksTies() {
    Branch first = new Branch(null, new int[0], 4, 9.0);
    Branch second = new Branch(null, new int[0], 5, 1.0);
    Branch third = new Branch(null, new int[0], 5, 2.0);
    assertEquals(List.of(first, second, third), Stream.of(third, second, first).sorted().toList());
  }

  @Test
  void aBranchIsEmptyIfOneOfItsEdgesIsFixedTheOtherWay() {
    Branch parent = new Branch(null, new int[] {Branch.choice(0, 1)}, 0, 0);
    Branch child = new Branch(parent, new int[] {Branch.choice(1, 0)}, 0, 0);
    LinearProgram program = new LinearProgram(new int[2], 0);
    assertTrue(child.impose(program));
    assertEquals(List.of(1, 0), List.of(program.lower[0], program.upper[1]));
    program.fix(0, 0);
    assertFalse(child.impose(program));
  }
}
