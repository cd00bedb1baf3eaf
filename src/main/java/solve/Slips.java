package solve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;
import solve.cli.CliProblem;
import solve.cli.ProgramCommand;
import solve.cli.SolverCommand;
import solve.input.InputReader;

/** Words each wrong use of the command line, with its remedy, in place of picocli's message. */
final class Slips {
  private Slips() {}

  static String message(ParameterException slip, String[] args) {
    CommandSpec command = slip.getCommandLine().getCommandSpec();
    return cause(slip, command, args) + " (see " + command.qualifiedName() + " --help)";
  }

  private static String cause(ParameterException slip, CommandSpec command, String[] args) {
    if (slip instanceof UnmatchedArgumentException unmatched) {
      if (command.parent() != null && args[0].startsWith("-")) {
        return beforeCommand(args[0], command.root(), args);
      }
      String word = unmatched.getUnmatched().get(0);
      return command.parent() == null ? beforeCommand(word, command, args) : surplus(word, command);
    }
    if (slip instanceof MissingParameterException missing) {
      ArgSpec first = missing.getMissing().get(0);
      return first instanceof OptionSpec option
          ? option.longestName() + " needs its value, " + option.paramLabel()
          : "name a problem: " + problems();
    }
    if (slip instanceof OverwrittenOptionException twice
        && twice.getOverwritten() instanceof OptionSpec option) {
      return option.longestName() + " is given twice";
    }
    if (slip.getCause() instanceof TypeConversionException wrong) {
      return (slip.getArgSpec() instanceof OptionSpec option ? option.longestName() + ": " : "")
          + wrong.getMessage();
    }
    return String.valueOf(slip.getMessage());
  }

  /** Returns the message that a word is no command of {@code top}, with the problems' names. */
  static String noCommand(String word, CommandSpec top) {
    List<String> known = new ArrayList<>(top.subcommands().keySet());
    known.addAll(top.optionsMap().keySet());
    return "'"
        + word
        + "' is no command, and the problems are "
        + problems()
        + suggestion(word, known);
  }

  private static String beforeCommand(String word, CommandSpec top, String[] args) {
    return Stream.of(args)
        .filter(any -> word.startsWith("-"))
        .flatMap(later -> Stream.ofNullable(top.subcommands().get(later)))
        // In solve --problem cops check, the problem is only the option's value.
        .max(Comparator.comparing(command -> command.getCommandSpec().findOption(word) != null))
        .map(
            command ->
                "an option goes after the problem or the command, as in solve "
                    + command.getCommandName()
                    + " "
                    + word)
        .orElseGet(() -> noCommand(word, top));
  }

  private static String surplus(String word, CommandSpec command) {
    if (word.length() > 1 && word.startsWith("-")) {
      String name = word.split("=", 2)[0];
      return "there is no option " + name + suggestion(name, command.optionsMap().keySet());
    }
    String unused = "'" + word + "' is one argument too many";
    if (command.userObject() instanceof SolverCommand) {
      return unused + ": " + InputReader.ONE_CASE;
    }
    return command.userObject() instanceof ProgramCommand
        ? unused + ": name your program after --"
        : unused;
  }

  private static String problems() {
    return Problems.ALL.stream().map(CliProblem::name).collect(Collectors.joining(", "));
  }

  /**
   * Returns "; did you mean X?" for the nearest known word within two edits, or else "". A short
   * word is allowed fewer edits.
   */
  private static String suggestion(String word, Collection<String> known) {
    String typed = bare(word);
    return known.stream()
        .filter(other -> edits(typed, bare(other)) <= Math.min(2, typed.length() / 3))
        .min(Comparator.comparingInt(other -> edits(typed, bare(other))))
        .map(near -> "; did you mean " + near + "?")
        .orElse("");
  }

  private static String bare(String word) {
    return word.replaceFirst("^-+", "").toLowerCase(Locale.ROOT);
  }

  /** Returns the edit distance, in which a swap of two neighbouring letters is one edit. */
  private static int edits(String a, String b) {
    int[][] distance = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        int least = i + j;
        if (i > 0 && j > 0) {
          int replaced = distance[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
          least = Math.min(replaced, 1 + Math.min(distance[i - 1][j], distance[i][j - 1]));
        }
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          least = Math.min(least, distance[i - 2][j - 2] + 1);
        }
        distance[i][j] = least;
      }
    }
    return distance[a.length()][b.length()];
  }
}
