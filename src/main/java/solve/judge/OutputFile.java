package solve.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import solve.input.FileException;

/**
 * A file that solve writes for a user. The new text gets its name only when it is whole, so a run
 * that is killed leaves the old file or the new one, and never a part of either.
 */
public final class OutputFile {
  private static final int LARGEST = 64 << 20;
  private static final String KEPT = ".kept-";

  /** These names stand for an open stream, even where that leads to a plain file. */
  private static final Pattern STREAM = Pattern.compile("/dev/(std\\w+|fd/.*)|/proc/.*");

  public final Path path;

  public OutputFile(Path path) {
    this.path = path;
  }

  /** A name beside a file or a folder that nothing has yet, such as marks.kept-1.csv. */
  public static Path keptName(Path original) {
    Path kept;
    int number = 0;
    do {
      String name = String.valueOf(original.getFileName());
      String ending =
          Files.isDirectory(original) ? "" : name.replaceFirst("(?s).+?(\\.\\w+)?$", "$1");
      kept =
          original.resolveSibling(
              name.substring(0, name.length() - ending.length()) + KEPT + ++number + ending);
    } while (Files.exists(kept, NOFOLLOW_LINKS));
    return kept;
  }

  public static boolean isKept(String name) {
    return name.matches("(?s).*" + Pattern.quote(KEPT) + "\\d+(\\.\\w+)?");
  }

  /** A pipe or a device holds nothing to lose, and can be written only once. */
  public boolean isStream() {
    return STREAM.matcher(path.toString()).matches()
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  /** Refuses a file that cannot be written, so that no work is done in vain. */
  public void requireWritable() {
    try {
      if (!isStream()) {
        Files.delete(draft(target(), out -> {}));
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

  /** Saves what it holds now under a name that is free. */
  public void keepAs(Path kept) {
    try {
      Files.createDirectories(kept.toAbsolutePath().getParent());
      Files.move(Files.copy(target(), draftName(kept), COPY_ATTRIBUTES), kept);
    } catch (IOException e) {
      throw new FileException("keep the old " + path + " as " + kept, e);
    }
  }

  /** The caller has seen to it that what it holds now is kept, or may go. */
  public void replace(byte[] bytes) {
    try {
      if (isStream()) {
        Files.write(path, bytes, StandardOpenOption.APPEND);
      } else {
        Path target = target();
        Files.move(Files.write(draft(target, out -> {}), bytes), target, ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }

  /**
   * Writes a new file, from a text that is handed over in pieces. It fails if the name is taken.
   */
  public void create(Consumer<Consumer<String>> text) {
    try {
      Files.move(draft(path, text), path);
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }

  /** A link stays a link, and the file that it leads to is replaced. */
  private Path target() throws IOException {
    if (Files.exists(path)) {
      return path.toRealPath();
    }
    return Files.isSymbolicLink(path) ? path.resolveSibling(Files.readSymbolicLink(path)) : path;
  }

  /** Writes a hidden file beside the target, with the target's permissions. */
  private Path draft(Path target, Consumer<Consumer<String>> text) throws IOException {
    if (Files.isDirectory(target) || (Files.exists(target) && !Files.isWritable(target))) {
      throw new IOException(Files.isDirectory(target) ? "it is a folder" : "permission denied");
    }
    Path folder = target.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) { // Java 17 refuses a link to a folder.
      Files.createDirectories(folder);
    }
    Path draft = draftName(target);
    if (Files.exists(target)) {
      Files.copy(target, draft, COPY_ATTRIBUTES);
    }
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
      text.accept(piece -> write(out, piece));
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(draft);
      throw e;
    }
    return draft;
  }

  private static Path draftName(Path target) {
    return target.resolveSibling(
        ".solve-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  private void write(OutputStream out, String piece) {
    try {
      out.write(piece.getBytes(UTF_8));
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }
}
