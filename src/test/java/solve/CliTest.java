package solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.refused;
import static solve.Command.solve;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.cli.Job;
import solve.cli.Runner;
import solve.console.Streams;

class CliTest {
  @Test
  void helpIsACommandToo() {
    assertEquals(solve("--help").answer(), solve("help").answer());
    for (String name : SolveCommand.parser().getSubcommands().keySet()) {
      assertEquals(solve(name, "--help").answer(), solve("help", name).answer());
    }
    assertEquals(Command.refused(solve().err().strip()), solve("help", "robbers"));
  }

  @Test
  void everyCommandHasHelpWithAnExample() {
    assertTrue(solve("--help").answer().contains("Exit status"));
    for (String name : SolveCommand.parser().getSubcommands().keySet()) {
      String help = solve(name, "--help").answer();
      assertTrue(help.substring(help.indexOf("Examples:")).contains("solve " + name), help);
    }
  }

  @Test
  void printsTheVersion() {
    assertTrue(solve("--version").answer().matches("solve \\d+\\.\\d+\\.\\d+\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cop                          | did you mean cops?
          cops --strcit                | did you mean --strict?
          cops a b                     | Unmatched argument
          surveil --obstacles -1       | --obstacles must be 0 or more
          surveil --obstacles many     | is not an int
          juggernaut --time-limit 0    | not a number of seconds above 0
          juggernaut --time-limit NaN  | not a number of seconds above 0
          cops --json --explain        | --explain and --json cannot be used together
          cops --dot --interactive     | --dot and --interactive cannot be used together
          cops --interactive --format graph6 | takes one map
          cops --format sparse6        | not one of matrix, edges, graph6
          cops --svg                   | Unknown option
          juggernaut --svg --json      | cannot be used together
          juggernaut --brute-force --explain | cannot be used together
          surveil --brute-force --svg  | cannot be used together
          check --memory-limit 5       | needs a program
          check --memory-limit 0 -- a  | must be 1 or more
          check --                     | name your program after --
          stress cops                  | name your program after --
          stress cops ./a | name your program after --
          stress -- a                  | Missing required parameter
          stress cops --runs 0 -- a    | must be 1 or more
          gen cops --count 3           | --count needs --out
          gen cops --count 0 --out a   | must be 1 to
          gen cops --size 5001         | expected 2 to 5000
          gen surveil --size 2         | expected 3 to 5000
          gen surveil --shape tree     | expected one of sparse, crossing
          check --jobs 0               | --jobs must be 1 or more
          check --problem chess        | not one of cops, juggernaut, surveil
          """)
  void wrongUsageIsOneLineAndStatusTwo(String args, String cause) {
    Command run = solve(args.split(" "));
    assertEquals(new Command(2, "", run.err()), run);
    assertTrue(run.err().contains(cause) && run.err().lines().count() == 1, run.err());
  }

  @Test
  void noCommandIsWrongUsage() {
    assertEquals(2, solve().status());
  }

  @Test
  void unreadableFilesAreRefused() {
    assertEquals(
        refused("cops: cannot read @pom.xml: no such file"), solve("cops", "--strict", "@pom.xml"));
    assertEquals(
        refused("cops: cannot read src: it is a folder (solve check takes folders)"),
        solve("cops", "src"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cops", "juggernaut", "surveil"})
  void aPersonAtTheKeyboardIsToldWhatToType(String problem) {
    assertTrue(Command.atTerminal("", problem).err().startsWith("Type or paste N, then N rows"));
  }

  private static int statusOf(Job job, OutputStream out, ByteArrayOutputStream err) {
    return Runner.run(
        "x", job, new Streams(InputStream.nullInputStream(), out, err, Command.NOBODY));
  }

  @Test
  void aBugIsStatusSeventy() {
    var err = new ByteArrayOutputStream();
    Job buggy =
        streams -> {
          throw new IllegalStateException();
        };
    assertEquals(70, statusOf(buggy, err, err));
    assertTrue(err.toString().startsWith("x: this is a bug in solve"));
  }

  @Test
  void anAnswerThatCannotBeWrittenIsNoSuccess() {
    var err = new ByteArrayOutputStream();
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException("disk full");
          }
        };
    Job job =
        streams -> {
          streams.print("YES\n");
          return 0;
        };
    assertEquals(2, statusOf(job, full, err));
    assertTrue(err.toString().contains("disk full"));
  }
}
