package solve.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/**
 * A picocli command. It only declares its arguments, checks them and makes a job of them. Its model
 * is built by calls, since reading annotations takes longer than the JVM's whole start.
 */
public abstract class Subcommand {
  public final CommandSpec spec;

  protected Subcommand(String name, String... description) {
    spec = CommandSpec.wrapWithoutInspection(this).name(name);
    spec.usageMessage().description(description);
  }

  public abstract Job job();

  protected final void examples(String... lines) {
    spec.usageMessage().footer(lines);
  }

  protected final Argument<Boolean> flag(String name, String description) {
    return add(OptionSpec.builder(name).description(description));
  }

  protected final <T> Argument<T> option(
      String name, String label, Class<T> type, String description) {
    return add(OptionSpec.builder(name).paramLabel(label).type(type).description(description));
  }

  protected final <T> Argument<T> add(OptionSpec.Builder builder) {
    OptionSpec option = builder.build();
    spec.addOption(option);
    return new Argument<>(option);
  }

  protected final <T> Argument<T> add(PositionalParamSpec.Builder builder) {
    PositionalParamSpec parameter = builder.build();
    spec.addPositional(parameter);
    return new Argument<>(parameter);
  }

  protected static PositionalParamSpec.Builder parameter(
      String index, String arity, String label, String description) {
    return PositionalParamSpec.builder()
        .index(index)
        .arity(arity)
        .required(arity.equals("1"))
        .paramLabel(label)
        .description(description);
  }

  /** Returns a builder for the first positional parameter, which names a problem. */
  static PositionalParamSpec.Builder problemParameter(List<CliProblem<?>> problems) {
    return parameter("0", "1", "PROBLEM", "One of: " + String.join(", ", namesOf(problems)) + ".")
        .completionCandidates(namesOf(problems));
  }

  static List<String> namesOf(List<CliProblem<?>> problems) {
    return problems.stream().map(CliProblem::name).toList();
  }

  protected final boolean isGiven(String flag) {
    return spec.commandLine().getParseResult().hasMatchedOption(flag);
  }

  /** Throws a usage error with {@code message}, unless {@code sensible} is true. */
  protected final void require(boolean sensible, String message) {
    if (!sensible) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }
}
