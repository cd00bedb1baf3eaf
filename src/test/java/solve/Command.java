package solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import solve.console.Streams;

/** One finished run of the command line, in memory. */
public record Command(int status, String out, String err) {
  public static final Streams.Terminal NOBODY = new Streams.Terminal(false, false, false);
  public static final Streams.Terminal AT_A_TERMINAL = new Streams.Terminal(true, true, true);

  /** How each refusal of a graph ends. */
  public static final String FORMATS = "; --format takes matrix, edges, adjlist, dimacs or graph6";

  public static Command run(Streams.Terminal terminal, InputStream in, String... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status = Cli.run(args, new Streams(in, out, err, terminal));
    return new Command(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  public static Command pipe(byte[] input, String... args) {
    return run(NOBODY, new ByteArrayInputStream(input), args);
  }

  public static Command pipe(String input, String... args) {
    return pipe(input.getBytes(UTF_8), args);
  }

  public static Command solve(String... args) {
    return pipe("", args);
  }

  public static Command atTerminal(String input, String... args) {
    return run(AT_A_TERMINAL, new ByteArrayInputStream(input.getBytes(UTF_8)), args);
  }

  /** What a run that gave this answer, and nothing else, equals. */
  public static Command answered(String out) {
    return new Command(0, out, "");
  }

  /** What a run that was refused with this message equals. */
  public static Command refused(String message) {
    return new Command(2, "", message + "\n");
  }

  /** The output of a run that must have succeeded quietly. */
  public String answer() {
    assertEquals(answered(out), this);
    return out;
  }
}
