package solve.judge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.FileException;
import solve.judge.process.Scratch;
import solve.judge.process.Shutdown;

/** A file that solve writes for a user. */
public final class OutputFile {
  /** The words in the name of an old file's copy (KEPT) and of a new file's stand-in (UNSAVED). */
  public static final String KEPT = "kept";

  public static final String UNSAVED = "unsaved";

  private static final int LARGEST = 64 << 20;

  /** Matches the paths that name an open stream, even where that leads to a plain file. */
  private static final Pattern STREAM = Pattern.compile("/dev/(std\\w+|fd/.*)|/proc/.*");

  public final Path path;

  public OutputFile(Path path) {
    this.path = path;
  }

  /**
   * Returns an unused path, such as marks.kept-1.csv. It is beside the original, or in a new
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

  /** Returns whether a name has the form that {@link #freeName} gives to kept or unsaved files. */
  public static boolean isCopy(String name) {
    return name.matches("(?s).*\\.(" + KEPT + "|" + UNSAVED + ")-\\d+(\\.\\w+)?");
  }

  /** Returns whether this is a pipe or device, which has no old content and is written once. */
  public boolean isStream() {
    return STREAM.matcher(path.toString()).matches()
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  /** Throws unless the file can be written. Tests by opening, since another program may hold it. */
  public void requireWritable() {
    try {
      if (Files.isDirectory(path)) {
        throw new IOException("it is a folder");
      }
      if (!isStream()) {
        makeFolderOf(path);
        // Another run may be making this very file, so a new one is tried under another name.
        Path tried = Files.exists(path, NOFOLLOW_LINKS) ? path : draft();
        boolean isNew = !Files.exists(tried);
        Files.newOutputStream(tried, StandardOpenOption.CREATE, StandardOpenOption.WRITE).close();
        if (isNew) {
          Files.delete(tried.toRealPath());
        }
      }
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }

  /** Returns the file's content, or no bytes if it is missing or is not a regular file. */
  public byte[] read() {
    try {
      if (isStream() || !Files.isRegularFile(path)) {
        return new byte[0];
      }
      requireSmall(Files.size(path));
      return Files.readAllBytes(path);
    } catch (IOException e) {
      throw new FileException("read " + path, e);
    }
  }

  static int requireSmall(long bytes) throws IOException {
    if (bytes > LARGEST) {
      throw new IOException("it has over " + (LARGEST >> 20) + " MiB, so it is no file of solve's");
    }
    return (int) bytes;
  }

  /**
   * Saves {@code bytes}, a version of this file, as the new file {@code copy}. The copy gets this
   * file's group and mode. If it cannot have them, only its owner may read it.
   */
  public void keep(byte[] bytes, Path copy) {
    try {
      makeFolderOf(copy);
      Shutdown.unlessBegun(undo -> writeCopy(bytes, copy));
    } catch (IOException e) {
      throw new FileException("keep the old " + path + " as " + copy, e);
    }
  }

  private Path writeCopy(byte[] bytes, Path copy) throws IOException {
    boolean isPosix = copy.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (isPosix) {
      Files.createFile(
          copy, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    try {
      Files.write(copy, bytes, isPosix ? StandardOpenOption.WRITE : StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
    try {
      PosixFileAttributes original = Files.readAttributes(path, PosixFileAttributes.class);
      Files.getFileAttributeView(copy, PosixFileAttributeView.class).setGroup(original.group());
      Files.setPosixFilePermissions(copy, original.permissions());
    } catch (IOException | UnsupportedOperationException staysPrivate) {
      // With another group, the same mode could show it to other people.
    }
    return copy;
  }

  /** Replaces the file's content. The caller must first keep the old content, if it is needed. */
  public void write(byte[] bytes) {
    update(old -> bytes);
  }

  /**
   * Replaces the content by what a {@code change} makes of it, and returns the new content. It
   * writes in place, so that the file keeps its mode, its group and its links.
   */
  public byte[] update(UnaryOperator<byte[]> change) {
    requireWritable();
    try {
      if (isStream()) {
        byte[] bytes = change.apply(new byte[0]);
        Files.write(path, bytes, StandardOpenOption.APPEND);
        return bytes;
      }
      return LockedFile.update(path, change);
    } catch (IOException e) {
      throw new FileException("write " + path, e);
    }
  }

  private Path draft() {
    return path.resolveSibling(
        ".solve-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  /**
   * Writes a new file, from a text that is handed over in pieces. It gets its name only when it is
   * whole, and fails if the name is taken.
   */
  public void create(Consumer<Consumer<String>> text) {
    Path draft = draft();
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
