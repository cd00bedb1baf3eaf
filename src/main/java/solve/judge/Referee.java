package solve.judge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/** The judge's side of a problem whose solutions are functions, which a driver calls. */
public interface Referee<I> {
  /** The functions that a solution defines. */
  List<String> functions();

  /**
   * What calls a solution in one language.
   *
   * @param forms how each function is declared, by its name
   */
  record Driver(String file, Map<String, String> forms) {}

  /** Empty if solutions in the language with this title are not taken. */
  Optional<Driver> driver(String language);

  /** The text of a driver or a header. */
  String file(String name);

  /** Headers that a solution in C or C++ may include. */
  List<String> headers();

  /** Macros that are defined for a solution in C or C++. */
  List<String> macros();

  /** Prepares all that can be known before a solution plays. A broken case is refused. */
  Game game(I input);

  /** One case, which may be played many times, also at once. */
  interface Game {
    /**
     * The driver takes lines, and gives the number that answers them, or none once it has ended.
     */
    Decision play(Function<String, OptionalInt> driver);
  }

  /**
   * How a game went.
   *
   * @param verdict AC, WA, or RE if the solution broke off
   * @param cause of a WA, on one line
   * @param isPartial whether a WA still earns a subtask's partial points
   * @param replay the solution's own play, and where it went wrong
   */
  record Decision(
      Verdict verdict,
      String cause,
      boolean isPartial,
      Supplier<String> replay,
      List<String> remarks) {}
}
