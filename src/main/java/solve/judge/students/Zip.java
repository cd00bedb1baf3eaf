package solve.judge.students;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import solve.input.FileException;
import solve.judge.process.Scratch;

/**
 * The entries of a zip file. Their content is read only when it is asked for. A link is read as a
 * plain file.
 */
final class Zip implements AutoCloseable {
  /** Matches a backslash, or in group 1 a two-byte letter (Big5, Shift-JIS) that may end in one. */
  private static final Pattern BACKSLASH = Pattern.compile("(?s)([^\\p{ASCII}].)|\\\\");

  /**
   * How to read the names that are not marked as UTF-8.
   *
   * @param notices receives a warning if some names are not in that encoding
   */
  record Names(Optional<Charset> encoding, Consumer<String> notices) {}

  private final Scratch scratch = new Scratch();
  private final ZipFile zip;

  private boolean isUndecoded;

  Zip(Path file, Names names) throws IOException {
    this(any -> file, names);
  }

  /** Opens a temporary copy of a zip, since the original may lie inside another zip. */
  Zip(HandedFile file, Names names) throws IOException {
    this(folder -> folder.write("zip", file.content()), names);
  }

  private Zip(Function<Scratch, Path> placed, Names names) throws IOException {
    try {
      zip = open(placed.apply(scratch).toFile(), names);
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /**
   * Opens a zip with its names in the expected encoding, or else in IBM437, the format's default,
   * which decodes any bytes and keeps different names apart.
   */
  private ZipFile open(File file, Names names) throws IOException {
    Charset expected = names.encoding.orElse(UTF_8);
    try {
      return new ZipFile(file, expected);
    } catch (ZipException notInThatEncoding) {
      ZipFile opened = new ZipFile(file, Charset.forName("IBM437"));
      isUndecoded = true;
      names.notices.accept(
          "some names in a zip are not "
              + expected
              + ": name their encoding, as in --encoding MS949");
      return opened;
    }
  }

  List<HandedFile> files() {

    List<HandedFile> files = new ArrayList<>();
    for (ZipEntry entry : Collections.list(zip.entries())) {
      // Some tools on Windows write backslashes between folders.
      String name =
          isUndecoded
              ? BACKSLASH
                  .matcher(entry.getName())
                  .replaceAll(found -> found.group(1) == null ? "/" : "$1")
              : entry.getName().replace('\\', '/');

      files.add(
          new HandedFile(
              name.replaceFirst("^(\\./+)+", ""), Math.max(0, entry.getSize()), () -> read(entry)));
    }
    return files;
  }

  /** Opens an entry. The stream throws if it passes the claimed size, or ends with a wrong CRC. */
  private InputStream read(ZipEntry entry) throws IOException {
    return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
      private long left = entry.getSize();

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        left -= Math.max(0, count);
        if (left < 0 || (count < 0 && getChecksum().getValue() != entry.getCrc())) {
          throw new ZipException("its size or its checksum is wrong");
        }
        return count;
      }
    };
  }

  @Override
  public void close() {
    try (scratch) {
      zip.close();
    } catch (IOException e) {
      throw new FileException("close a zip", e);
    }
  }
}
