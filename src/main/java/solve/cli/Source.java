package solve.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;
import solve.console.Streams;
import solve.input.InputReader;
import solve.input.UsageException;

/** Where a solver's input comes from, and whether it must be in the judge's exact form. */
public record Source(String file, boolean strict) {
  public static final String STANDARD_INPUT = "-";

  public boolean isStandardInput() {
    return file.equals(STANDARD_INPUT);
  }

  /** Opens the input. A person at the keyboard is told what is {@code awaited}. */
  public InputStream open(Streams streams, String awaited) {
    if (isStandardInput()) {
      streams.prompt("Type or paste " + awaited + ".\nEnd with Ctrl-D (Windows: Ctrl-Z, Enter).\n");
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
}
