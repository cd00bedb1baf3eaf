package solve.judge.process;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** What a process gets on standard input. */
public sealed interface Feed {
  /** Returns an empty input, for a run that keeps {@code outputKept} bytes of output. */
  static Feed nothing(int outputKept) {
    return new Bytes(InputStream::nullInputStream, outputKept);
  }

  /** Opens the bytes of an input. */
  interface Opener {
    InputStream open() throws IOException;
  }

  /**
   * Input from a file. Unlike a pipe, a file blocks no writer if it is never read.
   *
   * @param outputKept how many bytes of the program's standard output to keep
   */
  record Bytes(Opener bytes, int outputKept) implements Feed {}

  /** Questions, each of which the process answers before the next is asked. */
  record Questions(Consumer<Dialogue> asker) implements Feed {}
}
