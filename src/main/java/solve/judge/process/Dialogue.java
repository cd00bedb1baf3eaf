package solve.judge.process;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Asks a driver questions over its standard streams. The driver answers on one line with {@link
 * #MARK}, a number, and the nanoseconds for which it has waited for the referee so far. All other
 * output is the solution's own.
 */
public final class Dialogue {
  /** The prefix of an answer. Its first byte occurs nowhere else in it, nor in ordinary text. */
  private static final byte[] MARK = "\1solve-move ".getBytes(US_ASCII);

  private static final int LONGEST_ANSWER = 60;

  private final OutputStream to;
  private final InputStream from;
  private final OutputBuffer printed;
  private final OutputBuffer errors;

  /** A buffer of the driver's output, of which {@code [at, limit)} is unread. */
  private final byte[] buffer = new byte[1 << 13];

  private int at;
  private int limit;
  private volatile long waitedNanos;

  Dialogue(OutputStream to, InputStream from, OutputBuffer printed, OutputBuffer errors) {
    this.to = to;
    this.from = from;
    this.printed = printed;
    this.errors = errors;
  }

  long waitedNanos() {
    return waitedNanos;
  }

  /** Lets {@code asker} ask, then closes the driver's input and reads its output to the end. */
  void hold(Consumer<Dialogue> asker) {
    try (from) {
      try (to) {
        asker.accept(this);
      }
      while (skipToMark()) {
        restOfLine();
      }
    } catch (IOException hasEnded) {
      // The driver's exit status says how it ended.
    }
  }

  /** Sends lines, and returns the number that answers them; empty if the driver has ended. */
  public OptionalInt ask(String lines) {
    try {
      to.write(lines.getBytes(US_ASCII));
      to.flush();
      String[] answer = skipToMark() ? restOfLine().split(" ", -1) : new String[0];
      if (answer.length == 2) {
        waitedNanos = Long.parseLong(answer[1]);
        return OptionalInt.of(Integer.parseInt(answer[0]));
      }
    } catch (IOException | NumberFormatException brokenOff) {
      // The driver's exit status and standard error say why.
    }

    return OptionalInt.empty();
  }

  private boolean skipToMark() throws IOException {
    int matched = 0;
    while (matched < MARK.length && hasByte()) {
      if (buffer[at] == MARK[matched]) {
        at++;
        matched++;
      } else {
        chatter(MARK, 0, matched);
        matched = 0;
        int start = at;
        while (at < limit && buffer[at] != MARK[0]) {
          at++;
        }
        chatter(buffer, start, at - start);
      }
    }
    return matched == MARK.length;
  }

  private void chatter(byte[] bytes, int offset, int length) {
    printed.write(bytes, offset, length);
    errors.write(bytes, offset, length);
  }

  private String restOfLine() throws IOException {
    StringBuilder line = new StringBuilder();
    while (line.length() < LONGEST_ANSWER && hasByte() && buffer[at++] != '\n') {
      line.append((char) buffer[at - 1]);
    }
    return line.toString().strip(); // On Windows it ends in CRLF.
  }

  private boolean hasByte() throws IOException {
    if (at == limit) {
      at = 0;
      limit = Math.max(0, from.read(buffer));
    }
    return at < limit;
  }
}
