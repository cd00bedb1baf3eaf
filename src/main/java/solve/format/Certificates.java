package solve.format;

import java.io.StringReader;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import solve.certificate.Rejection;
import solve.cops.BoundsMonitor;
import solve.cops.CityMap;
import solve.cops.Rules;
import solve.cops.proof.CopNumberChecker;
import solve.cops.proof.CopNumberProver;
import solve.cops.proof.MapChecker;
import solve.cops.proof.MapProver;
import solve.cops.team.Budget;
import solve.juggernaut.Field;
import solve.juggernaut.JuggernautSolver;
import solve.juggernaut.SearchMonitor;
import solve.juggernaut.proof.FieldChecker;
import solve.juggernaut.proof.FieldProver;
import solve.surveil.Corridor;
import solve.surveil.proof.CorridorChecker;
import solve.surveil.proof.CorridorProver;
import solve.view.Words;

/**
 * Makes and checks certificates: the proofs of answers that {@code --proof} writes and {@code
 * --verify} reads.
 */
public final class Certificates {
  private Certificates() {}

  /** Solves every position of a map, and returns the certificate of the cop's best start. */
  public static String prove(CityMap map, Rules rules) {
    return Words.joined(out -> MapProver.prove(map, rules, out));
  }

  /**
   * Solves a field and returns its certificate, or empty if the monitor stops the search.
   *
   * @throws IllegalArgumentException if the field has over {@link JuggernautSolver#MAX_LEGIONS}
   *     legions, all within reach
   */
  public static Optional<String> prove(Field field, SearchMonitor monitor) {
    StringBuilder text = new StringBuilder();
    FieldProver.prove(withinTheLimit(field), monitor, text::append);
    return text.isEmpty() ? Optional.empty() : Optional.of(text.toString());
  }

  /**
   * Solves a corridor for the given number of obstacles, and returns the answer's certificate.
   *
   * @throws IllegalArgumentException if {@code obstacles} is negative
   */
  public static String prove(Corridor corridor, int obstacles) {
    return Words.joined(out -> CorridorProver.prove(corridor, obstacles, out));
  }

  /**
   * Finds a map's cop number and returns its certificate. Returns empty if the monitor stops the
   * search, the memory runs out, or the certificate would be too large to check.
   */
  public static Optional<String> proveCopNumber(CityMap map, Rules rules, BoundsMonitor monitor) {
    Objects.requireNonNull(rules);
    List<BitSet> neighbours = CopNumberChecker.neighboursIn(map);
    try {
      return Optional.of(
          Words.joined(out -> CopNumberProver.prove(neighbours, rules, monitor, out)));
    } catch (Budget.Exhausted unfinished) {
      return Optional.empty();
    }
  }

  /**
   * Returns whether a certificate proves the map's cop number, with that number or the fault.
   *
   * @throws IllegalArgumentException if the text is not a cop number's certificate, or is too large
   *     to check
   */
  public static Verification verifyCopNumber(CityMap map, Rules rules, String certificate) {
    Objects.requireNonNull(rules);
    return verdict(
        () ->
            CopNumberChecker.check(
                CopNumberChecker.neighboursIn(map), rules, new StringReader(certificate)));
  }

  /**
   * Returns whether a certificate proves its answer for the map, with that answer or the fault.
   *
   * @throws IllegalArgumentException if the text is not a map's certificate
   */
  public static Verification verify(CityMap map, Rules rules, String certificate) {
    Objects.requireNonNull(rules);
    return verdict(() -> MapChecker.check(map, rules, new StringReader(certificate)));
  }

  /**
   * Returns whether a certificate proves its answer for the field, with that answer or the fault.
   *
   * @throws IllegalArgumentException if the text is not a field's certificate or is too large to
   *     check, or if the field has over {@link JuggernautSolver#MAX_LEGIONS} legions, all within
   *     reach
   */
  public static Verification verify(Field field, String certificate) {
    return verdict(() -> FieldChecker.check(withinTheLimit(field), new StringReader(certificate)));
  }

  /**
   * Returns whether a certificate proves its answer for the corridor, with that answer or the
   * fault.
   *
   * @throws IllegalArgumentException if the text is not a corridor's certificate, or {@code
   *     obstacles} is negative
   */
  public static Verification verify(Corridor corridor, int obstacles, String certificate) {
    if (obstacles < 0) {
      throw new IllegalArgumentException(obstacles + " obstacles, expected 0 or more");
    }
    return verdict(() -> CorridorChecker.check(corridor, obstacles, new StringReader(certificate)));
  }

  private static Field withinTheLimit(Field field) {
    if (field.legions().size() > JuggernautSolver.MAX_LEGIONS && field.outOfReach().isEmpty()) {
      throw new IllegalArgumentException("over " + JuggernautSolver.MAX_LEGIONS + " legions");
    }
    return field;
  }

  private static Verification verdict(Supplier<String> checker) {
    try {
      return new Verification(true, checker.get());
    } catch (Rejection e) {
      return new Verification(false, e.getMessage() + "\n");
    }
  }
}
