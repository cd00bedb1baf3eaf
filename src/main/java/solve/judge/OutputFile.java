package solve.judge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.FileException;
import solve.judge.process.Scratch;
import solve.judge.process.Shutdown;

/** A file that solve writes for a user. */
public final class OutputFile {
  /** These mark the copy of an old file, and a new one that could not have its own name. */
  public static final String KEPT = "kept";

  public static final String UNSAVED = "unsaved";

  private static final int LARGEST = 64 << 20;

  /** These names stand for an open stream, even where that leads to a plain file. */
  private static final Pattern STREAM = Pattern.compile("/dev/(std\\w+|fd/.*)|/proc/.*");

  public final Path path;

  public OutputFile(Path path) {
    this.path = path;
  }

  /**
   * A name that nothing has yet, such as marks.kept-1.csv. It is beside the original, or in a new
   * temporary folder if nothing can be written there.
   */
  public static Path freeName(Path original, String word) {
    String name = String.valueOf(original.getFileName());
    String ending =
        Files.isDirectory(original) ? "" : name.replaceFirst("(?s).+?(\\.\\w+)?$", "$1");
    String stem = name.substring(0, name.length() - ending.length()) + "." + word + "-";
    Path place =
        Files.isWritable(original.toAbsolutePath().resolveSibling(""))
            ? original
            : Scratch.newFolder().resolve(name);
    return Stream.iterate(1, number -> number + 1)
        .map(number -> place.resolveSibling(stem + number + ending))
        .filter(free -> !Files.exists(free, NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }

  /** Whether {@link #freeName} gives such names. */
  public static boolean isCopy(String name) {
    return name.matches("(?s).*\\.(" + KEPT + "|" + UNSAVED + ")-\\d+(\\.\\w+)?");
  }

  /** A pipe or a device holds nothing to lose, and can be written only once. */
  public boolean isStream() {
    return STREAM.matcher(path.toString()).matches()
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  /** Refuses a file that cannot be written. It is opened, since another program may hold it. */
  public void requireWritable() {
    try {
      if (Files.isDirectory(path)) {
        throw new IOException("it is a folder");
      }
      boolean isNew = !Files.exists(path);
      if (!isStream()) {
        makeFolderOf(path);
        Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE).close();
        if (isNew) {
          Files.delete(path.toRealPath());
        }
      }
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }

  /** What it holds now. A missing file holds nothing. */
  public byte[] read() {
    try {
      if (isStream() || !Files.isRegularFile(path)) {
        return new byte[0];
      }
      if (Files.size(path) > LARGEST) {
        throw new IOException(
            "it has over " + (LARGEST >> 20) + " MiB, so it is no file of solve's");
      }
      return Files.readAllBytes(path);
    } catch (IOException e) {
      throw new FileException("read " + path, e);
    }
  }

  /** The copy's mode gives nobody a right that this file's does not. */
  public void copyTo(Path kept) {
    try {
      makeFolderOf(kept);
      Shutdown.unlessBegun(undo -> Files.copy(path, kept));
    } catch (IOException e) {
      throw new FileException("keep the old " + path + " as " + kept, e);
    }
  }

  /**
   * Writes in place, so that the file keeps its mode, its group and its links. Ctrl-C waits for it.
   * The caller has seen to it that what it holds now is kept, or may go.
   */
  public void write(byte[] bytes) {
    requireWritable();
    try {
      if (isStream()) {
        Files.write(path, bytes, StandardOpenOption.APPEND);
      } else {
        Shutdown.unlessBegun(undo -> overwrite(bytes));
      }
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }

  /** The new end is written first, so a full disk is found before any old byte is gone. */
  private Path overwrite(byte[] bytes) throws IOException {
    try (RandomAccessFile out = new RandomAccessFile(path.toFile(), "rw")) {
      long old = out.length();
      int shared = (int) Math.min(old, bytes.length);
      try {
        out.seek(shared);
        out.write(bytes, shared, bytes.length - shared);
      } catch (IOException e) {
        out.setLength(old);
        throw e;
      }
      out.seek(0);
      out.write(bytes, 0, shared);
      out.setLength(bytes.length);
    }
    return path;
  }

  /**
   * Writes a new file, from a text that is handed over in pieces. It gets its name only when it is
   * whole, and fails if the name is taken.
   */
  public void create(Consumer<Consumer<String>> text) {
    Path draft =
        path.resolveSibling(".solve-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      makeFolderOf(path);
      try (Writer out = Files.newBufferedWriter(draft)) {
        text.accept(piece -> append(out, piece));
      }
      Files.move(draft, path);
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    } finally {
      draft.toFile().delete();
    }
  }

  private void append(Writer out, String piece) {
    try {
      out.write(piece);
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }

  private static void makeFolderOf(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) { // Java 17 refuses a link to a folder.
      Files.createDirectories(folder);
    }
  }
}
