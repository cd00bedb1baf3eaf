package solve;

import static java.nio.charset.StandardCharsets.UTF_8;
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
          cops a b                     | a run takes one case, and solve check
          robber                       | the problems are cops, juggernaut, surveil (see
          18428                        | the problems are cops, juggernaut, surveil (see
          a.in                         | the problems are cops, juggernaut, surveil (see
          help robber                  | the problems are cops, juggernaut, surveil (see
          version                      | did you mean --version?
          survail a.in                 | did you mean surveil?
          --json cops                  | goes after the problem
          --problem cops check         | as in solve check --problem
          --problem cops check samples | as in solve check --problem
          --obstacles 2 surveil        | goes after the problem
          surveil --obstacles          | --obstacles needs its value, K
          cops --json --json           | --json is given twice
          judge my.py                  | judge: 'my.py' is not one of cops
          check surveil samples        | --problem surveil
          check --junit -              | stands for no stream
          judge cops a.c --csv -       | stands for no stream
          cops --robber-may-wait --robber-must-move | cannot be used together
          surveil --obstacles -1       | --obstacles must be 0 or more
          surveil --obstacles many     | is not an int
          juggernaut --time-limit 0    | not a number of seconds above 0
          juggernaut --time-limit NaN  | not a number of seconds above 0
          cops --json --explain        | --explain and --json cannot be used together
          cops --dot --interactive     | --dot and --interactive cannot be used together
          cops --interactive --format graph6 | takes one map
          cops --format sparse6        | not one of matrix, edges, graph6
          cops --svg                   | there is no option --svg (see
          juggernaut --svg --json      | cannot be used together
          juggernaut --brute-force --explain | cannot be used together
          surveil --brute-force --svg  | cannot be used together
          check --memory-limit 5       | needs a program
          check --memory-limit 0 -- a  | must be 1 or more
          check --                     | name your program after --
          stress cops                  | name your program after --
          stress cops ./a | name your program after --
          stress -- a                  | name a problem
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

  @ParameterizedTest
  @CsvSource({
    "surveil, 3/TXS/XXX/XXX/",
    "juggernaut, 1/2/",
    "cops, 2/01/10/",
    "cops --format edges, 2 1/0 1/",
    "cops --format dimacs, p edge 2 1/e 1 2/",
    "cops --cops 2, 2/01/10/"
  })
  void twoCasesInOneInputAreSentToCheck(String command, String input) {
    Command run = Command.pipe(input.replace('/', '\n').repeat(2), command.split(" "));
    assertEquals(2, run.status());
    assertTrue(run.err().contains("a run takes one case, and solve check"), run.err());
  }

  @Test
  void anEndlessListIsRefused() {
    byte[] line = "1 2 3\n".getBytes(UTF_8);
    InputStream endless =
        new InputStream() {
          private int sent;

          @Override
          public int read() {
            assertTrue(sent < 1 << 20, "it is still being read");
            return line[sent++ % line.length];
          }
        };
    assertEquals(2, Command.run(Command.NOBODY, endless, "cops", "--format", "adjlist").status());
  }
}
