package solve.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import solve.view.Style;

/** A command's standard streams and terminal state. Text goes out as UTF-8 with LF line ends. */
public final class Streams implements Consumer<String> {
  /**
   * Which of the standard streams are terminals.
   *
   * @param isInput standard input is a terminal
   * @param showsColour standard output is a terminal, and NO_COLOR is not set; never on Windows,
   *     whose classic console would show the codes
   * @param showsProgress standard error is a terminal
   */
  public record Terminal(boolean isInput, boolean showsColour, boolean showsProgress) {}

  public final InputStream in;
  public final PrintStream err;
  public final Terminal terminal;
  private final OutputStream unbuffered;
  private final OutputStream out;
  private final ProgressLine progress;
  private @Nullable PrintWriter report;

  public Streams(InputStream in, OutputStream out, OutputStream err, Terminal terminal) {
    this.in = in;
    this.unbuffered = out;
    this.out = new BufferedOutputStream(out);
    this.err = new PrintStream(err, true, UTF_8);
    this.terminal = terminal;
    progress = new ProgressLine(this.err, terminal.showsProgress());
  }

  /** Returns the standard streams of this process. */
  public static Streams ofProcess() {
    return new Streams(
        new FileInputStream(FileDescriptor.in),
        output(FileDescriptor.out),
        output(FileDescriptor.err),
        new Terminal(
            Terminals.isTerminal(0),
            Terminals.isTerminal(1)
                && File.separatorChar == '/'
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty(),
            Terminals.isTerminal(2)));
  }

  private static OutputStream output(FileDescriptor stream) {
    return File.separatorChar == '/' ? new FileOutputStream(stream) : WindowsConsole.of(stream);
  }

  /** Writes to standard output. A failure throws, so that an endless job ends with its reader. */
  public void print(String text) {
    progress.clear();
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prints the text. Streams is a Consumer because a lambda costs milliseconds at start-up. */
  @Override
  public void accept(String text) {
    print(text);
  }

  public void flush() {
    try {
      out.flush();
      if (report != null && report.checkError()) {
        throw new IOException("the report is incomplete");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a writer on standard output. Errors wait for {@link #flush}, so work can finish. */
  public PrintWriter report() {
    if (report == null) {
      report = new PrintWriter(unbuffered, false, UTF_8);
    }
    return report;
  }

  /** Prints to standard error, but only if standard input is a terminal. */
  public void prompt(String text) {
    if (terminal.isInput()) {
      err.print(text);
      err.flush();
    }
  }

  public Style style() {
    return terminal.showsColour() ? Style.COLOUR : Style.PLAIN;
  }

  public ProgressLine progress() {
    return progress;
  }

  /** Returns whether standard output is a pipe, where a failed write means the reader has left. */
  public boolean writesToPipe() {
    try {
      // Only a pipe has no position. The wording of its error would depend on the locale.
      return unbuffered instanceof FileOutputStream file && file.getChannel().position() < 0;
    } catch (IOException cannotSeek) {
      return true;
    }
  }
}
