package solve.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;
import solve.console.Streams;
import solve.input.InputReader;
import solve.input.Text;
import solve.input.UsageException;

/** Where a solver's input comes from, and whether it must be in the judge's exact form. */
public record Source(String file, boolean strict) {
  public static final String STANDARD_INPUT = "-";

  public boolean isStandardInput() {
    return file.equals(STANDARD_INPUT);
  }

  /** Opens an input that is read to its end. At a terminal, prompts for what is {@code awaited}. */
  public InputStream open(Streams streams, String awaited) {
    return openAsking(streams, awaited + ".\nEnd with Ctrl-D (Windows: Ctrl-Z, Enter)");
  }

  private InputStream openAsking(Streams streams, String request) {
    if (isStandardInput()) {
      streams.prompt("Type or paste " + request + ".\n");
      return streams.in;
    }
    try {
      return new FileInputStream(file); // Files.newInputStream loads milliseconds of classes.
    } catch (FileNotFoundException e) {
      File path = new File(file);
      String why =
          path.isDirectory()
              ? "it is a folder (solve check takes folders)"
              : path.exists() ? "permission denied" : "no such file";
      throw new UsageException("cannot read " + file + ": " + why);
    }
  }

  public InputReader reader(Streams streams, String awaited) {
    return new InputReader(open(streams, awaited), strict);
  }

  /** Opens an input that states its own size, so a person who types it need not press Ctrl-D. */
  public InputReader sizedReader(Streams streams, String awaited) {
    return new InputReader(Text.reader(openAsking(streams, awaited)), strict, isTyped(streams));
  }

  public boolean isTyped(Streams streams) {
    return isStandardInput() && streams.terminal.isInput();
  }
}
