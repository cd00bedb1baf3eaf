package solve.cops.cli;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Status;
import solve.console.Streams;
import solve.cops.CityMap;
import solve.cops.CopStrategy;
import solve.cops.Rules;
import solve.input.InputReader;
import solve.input.UsageException;
import solve.view.Printable;

/**
 * Plays the cop against a robber on standard input. Standard output holds only the cop's corners; a
 * person at a terminal gets prompts on standard error, and another try after a wrong move.
 */
record LivePlay(Source source, MapFormat format, Rules rules) implements Job {

  private static final int NOT_PLACED = -1;
  private static final int MOST_CHOICES = 20;

  @Override
  public int run(Streams streams) {
    if (format == MapFormat.ADJLIST && source.isTyped(streams)) {
      throw new UsageException(
          "an adjacency list does not say where it ends, so give it to --interactive as a file");
    }
    InputReader in = source.sizedReader(streams, format.awaited);
    CityMap map = format.readMap(in, streams);
    CopStrategy strategy = new CopStrategy(rules);
    int cop = strategy.start(map);
    announce(cop, streams);
    if (cop < 0) {
      streams.prompt("The cop gives up: the robber can escape on this map.\n");
    } else {
      play(
          map,
          strategy,
          cop,
          source.isStandardInput() ? in : new InputReader(streams.in, false),
          streams);
    }
    return Status.OK;
  }

  private void play(
      CityMap map, CopStrategy strategy, int start, InputReader moves, Streams streams) {
    int cop = start;
    int robber = NOT_PLACED;
    while (cop != robber) {
      streams.prompt("The cop is on " + cop + ". " + question(map, robber));
      Optional<String> word = moves.readWord();
      if (word.isEmpty()) {
        streams.prompt("\n");
        if (robber == NOT_PLACED) {
          streams.err.print(
              "cops: the input ended before the robber started; to play, run solve cops --interactive FILE in a terminal, or send his corners on standard input after the map\n");
        }
        return;
      }
      try {
        int corner = corner(word.get());
        int reply = strategy.nextMove(corner);
        robber = corner;
        if (robber != cop) {
          cop = reply;
          announce(cop, streams);
        }
      } catch (IllegalArgumentException wrongMove) {
        if (!streams.terminal.isInput()) {
          throw moves.refusal(String.valueOf(wrongMove.getMessage()));
        }
        streams.prompt("Try again: " + wrongMove.getMessage() + ".\n");
      }
    }
    streams.prompt("Caught on corner " + cop + ".\n");
  }

  private static int corner(String word) {
    if (!word.matches("[-+]?[0-9]{1,9}")) {
      throw new IllegalArgumentException(
          "'" + Printable.printable(word) + "' is not the number of a corner");
    }
    return Integer.parseInt(word);
  }

  private String question(CityMap map, int robber) {
    if (robber == NOT_PLACED) {
      return "Where do you start (0 to " + (map.corners() - 1) + ")? ";
    }
    int[] steps = rules.steps(map, robber);
    String choices =
        Arrays.stream(steps)
            .limit(MOST_CHOICES)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    return "You are on "
        + robber
        + ". Where to ("
        + choices
        + (steps.length > MOST_CHOICES ? ", ...)? " : ")? ");
  }

  private static void announce(int cop, Streams streams) {
    streams.print(cop + "\n");
    streams.flush();
  }
}
