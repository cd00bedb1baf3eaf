package solve.juggernaut.io;

import solve.juggernaut.Field;
import solve.juggernaut.Outcome;

/**
 * All that the views show of one input.
 *
 * @param outcome a route or the legions out of reach; an unfinished search is no answer
 */
public record JuggernautAnswer(Field field, Outcome outcome) {
  /** The answer as the judge wants it. */
  public String plain() {
    return outcome instanceof Outcome.Route route
        ? "Undertaker\n" + route.seconds() + "\n"
        : "Shorei\n";
  }
}
