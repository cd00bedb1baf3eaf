package solve.juggernaut.io;

import java.util.Optional;
import java.util.OptionalInt;
import solve.juggernaut.Field;
import solve.juggernaut.Outcome;

/**
 * All that the views show of one input.
 *
 * @param route empty if some legion is out of reach
 * @param lowerBound present if the route is not proved to be the quickest
 */
public record JuggernautAnswer(Field field, Optional<Outcome.Route> route, OptionalInt lowerBound) {
  public static JuggernautAnswer of(Field field, Outcome outcome) {
    if (outcome instanceof Outcome.Unfinished open) {
      return new JuggernautAnswer(
          field, Optional.of(open.best()), OptionalInt.of(open.lowerBound()));
    }
    Optional<Outcome.Route> route =
        outcome instanceof Outcome.Route best ? Optional.of(best) : Optional.empty();
    return new JuggernautAnswer(field, route, OptionalInt.empty());
  }

  /** Returns the answer in the judge's output format. */
  public String plain() {
    return route.isEmpty() ? "Shorei\n" : "Undertaker\n" + route.get().seconds() + "\n";
  }
}
