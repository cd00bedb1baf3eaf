package solve.juggernaut.proof;

import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import solve.certificate.ProofReader;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;

/** Checks a field's certificate: its route here, and its optimality in {@link TreeChecker}. */
public final class FieldChecker {
  private FieldChecker() {}

  /** Returns the proved answer in the judge's format, or throws a {@code Rejection}. */
  public static String check(Field field, Reader certificate) {
    ProofReader in = new ProofReader(certificate, "juggernaut");
    String answer = in.takes("Shorei") ? checkShorei(field, in) : checkUndertaker(field, in);
    in.expectEnd();
    return answer;
  }

  private static String checkShorei(Field field, ProofReader in) {
    in.beginLine("unreachable");
    Cell legion = field.legions().get(in.index("a legion", 1, field.legions().size()) - 1);
    in.require(colour(legion) != colour(field.start()), "the legion is within reach");
    return "Shorei\n";
  }

  private static String checkUndertaker(Field field, ProofReader in) {
    in.require(in.takes("Undertaker"), "the answer is neither Undertaker nor Shorei");
    int claimed = in.index("the time", 0, Integer.MAX_VALUE);
    in.beginLine("route");
    int legions = field.legions().size();
    BitSet destroyed = new BitSet();
    Cell at = field.start();
    long total = 0;
    for (int leg = 0; leg < legions; leg++) {
      int legion = in.index("a legion", 1, legions);
      in.require(!destroyed.get(legion), "a legion is listed twice");
      destroyed.set(legion);
      Cell next = field.legions().get(legion - 1);
      in.require(colour(next) == colour(at), "a legion is out of reach");
      total += seconds(at, next);
      at = next;
    }
    in.require(total == claimed, "the route takes " + total + " s");
    if (legions > 0) {
      new TreeChecker(new Network(times(field)), claimed, in).check();
    }
    return "Undertaker\n" + claimed + "\n";
  }

  private static int[][] times(Field field) {
    List<Cell> stops = new ArrayList<>(List.of(field.start()));
    stops.addAll(field.legions());
    int[][] times = new int[stops.size()][stops.size()];
    for (int u = 0; u < times.length; u++) {
      for (int v = 0; v < times.length; v++) {
        times[u][v] = seconds(stops.get(u), stops.get(v));
      }
    }
    return times;
  }

  private static int colour(Cell cell) {
    return (cell.row() + cell.column()) % 2;
  }

  private static int seconds(Cell a, Cell b) {
    return Math.max(Math.abs(a.row() - b.row()), Math.abs(a.column() - b.column()));
  }
}
