package solve.cops.cli;

import java.time.Duration;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import solve.cli.Argument;
import solve.cli.Converters;
import solve.cli.Job;
import solve.cli.SolverCommand;
import solve.cli.View;
import solve.cops.Rules;

/** The arguments of {@code solve cops}. */
final class CopsCommand extends SolverCommand {
  private final Argument<MapFormat> mapFormat =
      add(
          OptionSpec.builder("--format")
              .paramLabel("NAME")
              .type(MapFormat.class)
              .converters(new FormatName())
              .description(
                  "matrix (the default); edges, which is N M and M pairs U V; graph6, one graph a line, in graph6 or sparse6; adjlist, a corner and its neighbours on each line; or dimacs."));
  private final Argument<Boolean> robberMayWait =
      flag("--robber-may-wait", "Play the textbooks' game. Bare maps only.");
  private final Argument<Boolean> robberMustMove =
      flag("--robber-must-move", "Play the contest's game (the default, except for --cop-number).");
  private final Argument<Integer> team =
      option(
          "--cops",
          "K",
          Integer.class,
          "Play with K cops, and print their best corners (default: 1).");
  private final Argument<Boolean> fewest =
      flag(
          "--cop-number",
          "Print the fewest cops who win. It needs --robber-may-wait or --robber-must-move.");
  private final Argument<Duration> timeLimit =
      option(
          "--time-limit",
          "S",
          Duration.class,
          "With --cop-number, print its bounds after so many seconds a graph.");
  private final Argument<Boolean> echoes =
      flag("--echo", "With graph6, print each graph and a tab before its answer.");
  private final Argument<Boolean> interactive =
      flag(
          "--interactive",
          "Print her start, then answer each robber corner on standard input with her move.");
  private final Argument<Boolean> dot = flag("--dot", "Draw the map and the chase for Graphviz.");

  /** Reads the argument of --format. */
  private static final class FormatName implements ITypeConverter<MapFormat> {
    @Override
    public MapFormat convert(String name) {
      return Converters.oneOf(List.of(MapFormat.values()), MapFormat::toString, name);
    }
  }

  CopsCommand() {
    super(
        CopsProblem.NAME,
        "Cop and Robber (BOI 2014): where should the cop start?",
        "Reads N and an N x N matrix of 0 and 1, and prints her best corner, or -1 if the robber"
            + " escapes. A grader file is played out to OK, FAIL or PARTFAIL.");
    examples(
        "  solve cops < samples/cops/statement-star.in",
        "  solve cops map.in --dot | dot -Tsvg > chase.svg",
        "  nauty-geng -c 7 | solve cops --format graph6 --robber-may-wait --cop-number --echo");
  }

  @Override
  public Job job() {
    View view = view(dot, "--dot", "--interactive");
    MapFormat format = mapFormat.or(CopsJob.DEFAULT_FORMAT);
    int cops = team.or(1);
    boolean copNumber = fewest.or(false);
    boolean echo = echoes.or(false);
    Rules rules = rules();
    refuseIf(
        format == MapFormat.GRAPH6,
        " takes one map, so it cannot be used with --format graph6",
        List.of("--interactive"));
    require(cops >= 1, "--cops must be 1 or more");
    require(!copNumber || !isGiven("--cops"), "--cops and --cop-number cannot be used together");
    refuseIf(!copNumber, " needs --cop-number", List.of("--time-limit"));
    refuseIf(format != MapFormat.GRAPH6, " needs --format graph6", List.of("--echo"));
    refuseIf(
        (view != View.PLAIN && view != View.JSON) || isGiven("--verify"),
        " needs answers of one line: plain or --json",
        List.of("--echo"));
    if (copNumber) {
      refuseIf(
          true,
          " is for one cop, so it cannot be used with --cop-number",
          List.of("--interactive", "--dot"));
      require(
          isGiven("--robber-may-wait") || isGiven("--robber-must-move") || isGiven("--verify"),
          "--cop-number needs a rule: --robber-may-wait for the textbooks' game, or --robber-must-move for the contest's");
      return unlessVerifying(
          new CopNumberJob(source(), view, format, rules, echo, timeLimit.value()));
    }
    if (cops > 1) {
      refuseIf(
          true,
          " is for one cop, so it cannot be used with --cops " + cops,
          List.of("--interactive", "--dot", "--proof", "--verify"));
      return new TeamJob(source(), view, format, rules, cops, echo);
    }
    return interactive.or(false)
        ? new LivePlay(source(), format, rules)
        : unlessVerifying(new CopsJob(source(), view, format, rules, echo));
  }

  private Rules rules() {
    require(
        !robberMayWait.or(false) || !robberMustMove.or(false),
        "--robber-may-wait and --robber-must-move cannot be used together");
    return robberMayWait.or(false) ? Rules.ROBBER_MAY_WAIT : CopsJob.DEFAULT_RULES;
  }

  private void refuseIf(boolean isRuledOut, String why, List<String> flags) {
    for (String flag : flags) {
      require(!isRuledOut || !isGiven(flag), flag + why);
    }
  }
}
