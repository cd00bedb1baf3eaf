import java.util.List;
import solve.cops.CityMap;
import solve.cops.CopStrategy;
import solve.cops.CopsSolver;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.JuggernautSolver;
import solve.juggernaut.Outcome;
import solve.surveil.Corridor;
import solve.surveil.SurveilSolver;

/** Uses each part of the library once. */
public final class Example {
  private Example() {}

  public static void main(String[] args) {
    CopStrategy cop = new CopStrategy();
    System.out.println(cop.start(2, new boolean[][] {{false, true}, {true, false}})); // 0
    System.out.println(cop.nextMove(1)); // 1

    CityMap pieces = new CityMap.Builder(3).addAlley(0, 1).build();
    System.out.println(CopsSolver.solve(pieces).start()); // -1

    Field field = Field.of(5, new Cell(0, 1), List.of(new Cell(2, 3), new Cell(3, 2)));
    if (JuggernautSolver.solve(field) instanceof Outcome.Route route) {
      System.out.println(route.seconds()); // 3
    }

    Corridor corridor = Corridor.of("TXS", "XXX", "SXX");
    System.out.println(SurveilSolver.solve(corridor, 2).possible()); // true
  }
}
