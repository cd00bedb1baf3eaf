package solve.judge.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.FileException;

/** A temporary folder. It is removed when closed, or when solve is interrupted. */
public final class Scratch implements AutoCloseable {
  private static final String PREFIX = "solve-";
  private static final int HEAD_BYTES = 1 << 22;

  public final Path folder;
  private final Runnable removal;

  public Scratch() {
    Map.Entry<Path, Runnable> made =
        Shutdown.unlessBegun(
            undo -> {
              Path path = newFolder();
              Runnable remove = () -> delete(path);
              undo.push(remove);
              return Map.entry(path, remove);
            });
    folder = made.getKey();
    removal = made.getValue();
  }

  /** Creates and returns a temporary folder that is not removed automatically. */
  public static Path newFolder() {
    String named = System.getenv().getOrDefault("TMPDIR", "");
    Path parent = Path.of(named.isEmpty() ? System.getProperty("java.io.tmpdir") : named);
    try {
      return Files.createTempDirectory(parent, PREFIX).toRealPath();
    } catch (IOException e) {
      throw new FileException("make a temporary folder in " + parent, e);
    }
  }

  Path makeFolder(String name) {
    Path inner = folder.resolve(name);
    return name.isEmpty() ? inner : writing(undo -> Files.createDirectories(inner));
  }

  /** Writes a file, and returns its path. */
  public Path write(String name, Feed.Opener content) {
    Path file = folder.resolve(name);
    makeFolder(folder.relativize(file.resolveSibling("")).toString());
    return writing(
        undo -> {
          try (InputStream in = content.open();
              OutputStream out = Files.newOutputStream(file)) {
            in.transferTo(out);
            return file;
          }
        });
  }

  private static Path writing(Shutdown.Step<Path, IOException> step) {
    try {
      return Shutdown.unlessBegun(step);
    } catch (IOException e) {
      throw new FileException("write in the temporary folder", e);
    }
  }

  public Path write(String name, String text) {
    return write(name, () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** Returns up to 4 MiB of a file's start, one byte per character, or "" for a missing file. */
  public String head(String name) {
    try (InputStream in = Files.newInputStream(folder.resolve(name))) {
      return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
    } catch (NoSuchFileException missing) {
      return "";
    } catch (IOException e) {
      throw new FileException("read in the temporary folder", e);
    }
  }

  /** Returns the text without this folder's path, which means nothing to a reader. */
  public String withoutPath(String text) {
    return text.replace(folder + File.separator, "").replace(folder.toString(), ".");
  }

  /** Returns the text without each path to {@code name} in any of solve's temporary folders. */
  public String withoutAny(String text, String name) {
    String before = folder.resolveSibling(PREFIX).toString();
    return text.replaceAll(
        Pattern.quote(before) + "\\d+" + Pattern.quote(File.separator + name), "");
  }

  @Override
  public void close() {
    removal.run();
    Shutdown.unlessBegun(undo -> undo.remove(removal));
  }

  /**
   * Deletes a tree, following no links, and unlocking the folders that a program has locked. Each
   * entry is first moved to the top, since a program can nest folders deeper than a path can reach.
   */
  private static void delete(Path root) {
    Queue<Path> left = new ArrayDeque<>(List.of(root));
    for (Path path; (path = left.poll()) != null; ) {
      try {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
          for (Path entry : entriesOf(path)) {
            Path top = root.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()));
            left.add(path.equals(root) ? entry : Files.move(unlocked(entry), top));
          }
        }
        Files.delete(path);
      } catch (IOException | UncheckedIOException leftOver) {
        // A leftover file is not worth a verdict. The root always fails here, as it is still full.
      }
    }
    root.toFile().delete();
  }

  private static List<Path> entriesOf(Path folder) throws IOException {
    try (Stream<Path> listed = Files.list(unlocked(folder))) {
      return listed.toList();
    }
  }

  private static Path unlocked(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      path.toFile().setReadable(true);
      path.toFile().setWritable(true);
      path.toFile().setExecutable(true);
    }
    return path;
  }
}
