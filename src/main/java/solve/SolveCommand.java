package solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import solve.cli.CheckCommand;
import solve.cli.CliProblem;
import solve.cli.CompletionCommand;
import solve.cli.Converters;
import solve.cli.GenCommand;
import solve.cli.JudgeCommand;
import solve.cli.ProgramCommand;
import solve.cli.Runner;
import solve.cli.Status;
import solve.cli.StressCommand;
import solve.cli.Subcommand;
import solve.console.Streams;

/** The top command: parses the arguments, then runs the job of the subcommand that they name. */
final class SolveCommand {
  static {
    // Stop picocli from looking up classes for converters and closures that no command uses.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.setProperty("picocli.disable.closures", "true");
  }

  private static final String HELP = "help";

  private SolveCommand() {}

  /**
   * Returns the parser for these arguments. If the first one names a problem, only that problem's
   * subcommand is added, because each picocli model takes milliseconds to build.
   */
  static CommandLine parser(String... args) {
    CommandSpec top = CommandSpec.create().name("solve");
    top.usageMessage()
        .description("Exact solvers for three contest problems, and a judge for your own.")
        .footer(
            "  solve cops < samples/cops/statement-star.in",
            "  solve judge cops coprobber.cpp",
            "  solve stress surveil my.py",
            "",
            "Exit status: 0 answered or passed, 1 a verdict failed, 2 wrong usage or refused",
            "input, 3 out of time or memory, 70 a bug in solve.");
    CommandLine line = withHelp(top);
    CliProblem<?> named = args.length == 0 ? null : Problems.named(args[0]);
    for (Subcommand command : named == null ? allCommands() : List.of(named.command())) {
      line.addSubcommand(withHelp(command.spec));
    }
    if (named == null) {
      line.addSubcommand(withHelp(helpCommand()));
      line.registerConverter(
          CliProblem.class, name -> Converters.oneOf(Problems.ALL, CliProblem::name, name));
      line.registerConverter(Path.class, Converters::path);
    }
    return line.setExpandAtFiles(false).registerConverter(Duration.class, new Converters.Seconds());
  }

  private static CommandLine withHelp(CommandSpec spec) {
    spec.usageMessage().sortOptions(false).footerHeading("%nExamples:%n");
    spec.versionProvider(new Version()).interpolateVariables(false);
    spec.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .description("Show this help message and exit.")
            .build());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print version information and exit.")
            .build());
    return new CommandLine(spec);
  }

  /** Returns the help subcommand. picocli's own uses reflection, which slows every command. */
  private static CommandSpec helpCommand() {
    CommandSpec help = CommandSpec.create().name(HELP);
    help.usageMessage()
        .description("Show the help of solve, or of one command.")
        .footer("  solve help judge");
    return help.addPositional(
        PositionalParamSpec.builder()
            .index("0")
            .arity("0..1")
            .paramLabel("COMMAND")
            .type(String.class)
            .description("The command to explain.")
            .build());
  }

  private static List<Subcommand> allCommands() {
    List<Subcommand> commands = new ArrayList<>();
    Problems.ALL.forEach(problem -> commands.add(problem.command()));
    commands.add(new JudgeCommand(Problems.ALL));
    commands.add(new StressCommand(Problems.ALL));
    commands.add(new CheckCommand(Problems.ALL));
    commands.add(new GenCommand(Problems.ALL));
    commands.add(new CompletionCommand());
    return commands;
  }

  static int execute(String[] args, Streams streams) {
    PrintWriter out = streams.report();
    Help.Ansi colour = streams.terminal.showsColour() ? Help.Ansi.ON : Help.Ansi.OFF;
    CommandLine line = parser(args).setColorScheme(Help.defaultColorScheme(colour)).setOut(out);
    try {
      ParseResult parsed = line.parseArgs(setProgramAside(args, line));
      if (CommandLine.printHelpIfRequested(parsed)) {
        out.flush();
        return Status.OK;
      }
      if (!parsed.hasSubcommand()) {
        throw new ParameterException(
            line, "name a command: " + String.join(", ", line.getSubcommands().keySet()));
      }
      CommandLine chosen = parsed.subcommand().commandSpec().commandLine();
      if (chosen.getCommandName().equals(HELP)) {
        String name = parsed.subcommand().matchedPositionalValue(0, "");
        CommandLine topic = name.isEmpty() ? line : line.getSubcommands().get(name);
        if (topic == null) {
          throw new ParameterException(line, Slips.noCommand(name, line.getCommandSpec()));
        }
        topic.usage(out);
        return Status.OK;
      }
      return Runner.run(chosen.getCommandName(), chosen.<Subcommand>getCommand().job(), streams);
    } catch (ParameterException e) {
      return Runner.complain(
          streams, e.getCommandLine().getCommandName(), Slips.message(e, args), Status.REFUSED);
    }
  }

  /** Hands the arguments after -- to a command that runs a program, and returns the others. */
  private static String[] setProgramAside(String[] args, CommandLine line) {
    List<String> all = List.of(args);
    int separator = all.indexOf(ProgramCommand.SEPARATOR);
    CommandLine named = separator > 0 ? line.getSubcommands().get(args[0]) : null;
    if (named != null && named.getCommand() instanceof ProgramCommand runsProgram) {
      runsProgram.command = Optional.of(all.subList(separator + 1, args.length));
      return Arrays.copyOf(args, separator);
    }
    return args;
  }

  /** Supplies the text of --version, from the version.txt that the build wrote into the jar. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream in =
          Objects.requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
        return new String[] {"solve " + new String(in.readAllBytes(), UTF_8).strip()};
      }
    }
  }
}
