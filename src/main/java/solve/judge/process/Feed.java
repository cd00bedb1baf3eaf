package solve.judge.process;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** What a process gets on standard input. */
public sealed interface Feed {
  /** An empty input. */
  static Feed nothing(int outputKept) {
    return new Bytes(InputStream::nullInputStream, outputKept);
  }

  /** Opens the bytes of an input. */
  interface Opener {
    InputStream open() throws IOException;
  }

  /**
   * A file. Unlike a pipe, it blocks nobody if it is never read.
   *
   * @param outputKept how many bytes of the output are of interest
   */
  record Bytes(Opener bytes, int outputKept) implements Feed {}

  /** Questions, each of which the process answers before the next is asked. */
  record Questions(Consumer<Dialogue> asker) implements Feed {}
}
