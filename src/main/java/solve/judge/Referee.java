package solve.judge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/** The judge's side of a problem whose solutions are functions, which a driver calls. */
public interface Referee<I> {
  /** Returns the names of the functions that a solution must define. */
  List<String> functions();

  /**
   * The driver: the source file that calls a solution's functions, in one language.
   *
   * @param forms how each function is declared, by its name
   */
  record Driver(String file, Map<String, String> forms) {}

  /** Returns the driver for the language with this title, or empty if it is not supported. */
  Optional<Driver> driver(String language);

  /** Returns the text of the driver or header with this file name. */
  String file(String name);

  /** Returns the names of the headers that a solution in C or C++ may include. */
  List<String> headers();

  /** Returns the macros that are defined for a solution in C or C++. */
  List<String> macros();

  /** Returns the game for an input, prepared before any solution plays. Throws if it is broken. */
  Game game(I input);

  /** One case, which may be played many times, also at once. */
  interface Game {
    /**
     * Plays one game and returns how it went. {@code driver} sends lines to the solution, and
     * returns the number that it answers, or empty once it has ended.
     */
    Decision play(Function<String, OptionalInt> driver);
  }

  /**
   * How a game went.
   *
   * @param verdict AC, WA, or RE if the solution broke off
   * @param cause the reason for a WA, on one line
   * @param isPartial whether a WA still earns a subtask's partial points
   * @param replay the text of the solution's moves, and where it went wrong
   */
  record Decision(
      Verdict verdict,
      String cause,
      boolean isPartial,
      Supplier<String> replay,
      List<String> remarks) {}
}
