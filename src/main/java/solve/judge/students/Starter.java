package solve.judge.students;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipException;
import solve.input.FileException;
import solve.input.UsageException;

/** The files that the coach handed out. They are known by their content, line ends aside. */
public final class Starter {

  private final Set<String> contents = new HashSet<>();

  /** The most bytes that a copy of a starter file can have, with CRLF and a byte-order mark. */
  private int mostBytes;

  private Starter() {}

  /** Returns the starter made of these files, folders or zips. */
  public static Starter of(List<Path> paths, Optional<Charset> encoding) {
    Starter starter = new Starter();
    for (Path path : paths) {
      try {
        Files.readAttributes(path, BasicFileAttributes.class);
        starter.addAll(
            ClassEntry.onDisk(path).files().get(), new Zip.Names(encoding, notice -> {}), true);
      } catch (ZipException | IllegalArgumentException e) {
        throw new UsageException(
            path + " is or holds a zip that cannot be read: " + e.getMessage());
      } catch (IOException e) {
        throw new FileException("read " + path, e);
      }
    }
    return starter;
  }

  private void addAll(List<HandedFile> files, Zip.Names names, boolean opensZips)
      throws IOException {
    for (HandedFile file : files) {
      if (opensZips && Zip.isZip(file.path())) {
        try (Zip zip = new Zip(file, names)) {
          addAll(zip.files(), names, false);
        }
      } else if (!file.isPassedOver()) {
        try (InputStream in = file.content().open()) {
          byte[] bytes = in.readNBytes(Checksum.MOST_BYTES);
          mostBytes = Math.max(mostBytes, Math.min(Checksum.MOST_BYTES, 2 * bytes.length + 8));
          contents.add(Checksum.of(bytes));
        }
      }
    }
  }

  /** Whether a student's file has the content of one that was handed out. */
  boolean holds(HandedFile file) throws IOException {
    return !contents.isEmpty() && contents.contains(Checksum.of(file.content(), mostBytes));
  }
}
