package solve.judge.students;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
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

/** The entries of a zip file. Their content is read only when it is asked for. */
final class Zip implements AutoCloseable {
  /** Java holds a zip's whole directory in memory. This is room for some 200,000 entries. */
  private static final int LARGEST_DIRECTORY = 32 << 20;

  /** The end record, with the longest comment, fits in so many bytes. */
  private static final int END_BYTES = 1 << 17;

  private static final long SIZE_IS_ELSEWHERE = 0xFFFFFFFFL;
  private static final int END_SIGNATURE = 0x06054b50;
  private static final int ENTRY_SIGNATURE = 0x02014b50;
  private static final int UNIX_LINK = 0xA;

  /** A backslash, unless it is the second byte of a letter, as it can be in Big5 and Shift-JIS. */
  private static final Pattern BACKSLASH = Pattern.compile("(?s)([^\\p{ASCII}].)|\\\\");

  /**
   * How to read the names that are not marked as UTF-8.
   *
   * @param notices is told of names that cannot be read so
   */
  record Names(Optional<Charset> encoding, Consumer<String> notices) {}

  private final Scratch scratch = new Scratch();
  private final ZipFile zip;
  private final BitSet links;
  private boolean isUndecoded;

  Zip(Path file, Names names) throws IOException {
    this(any -> file, names);
  }

  /** A zip that may lie in another is copied first. */
  Zip(HandedFile file, Names names) throws IOException {
    this(folder -> folder.write("zip", file.content()), names);
  }

  private Zip(Function<Scratch, Path> placed, Names names) throws IOException {
    try {
      Path file = placed.apply(scratch);
      links = linksIn(directoryOf(file));
      zip = open(file.toFile(), names);
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /** The format's own code page reads any bytes, and keeps different names apart. */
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

  /** The file's last bytes, where the directory is; see PKWARE's APPNOTE, 4.3.12 and 4.3.16. */
  private static ByteBuffer directoryOf(Path file) throws IOException {
    ByteBuffer end = tail(file, END_BYTES);
    int at = before(end, end.limit() - 21, END_SIGNATURE);
    long size = at < 0 ? 0 : Integer.toUnsignedLong(end.getInt(at + 12));
    if (size > LARGEST_DIRECTORY && size != SIZE_IS_ELSEWHERE) {
      throw new ZipException(
          "it has too many entries to list in " + (LARGEST_DIRECTORY >> 20) + " MiB");
    }
    return tail(file, (int) Math.min(size, LARGEST_DIRECTORY) + END_BYTES);
  }

  /** It is read, not mapped, since Windows cannot delete a file that is mapped. */
  private static ByteBuffer tail(Path file, int length) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(Math.max(0, Files.size(file) - length));
      return ByteBuffer.wrap(in.readNBytes(length)).order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  private static int before(ByteBuffer bytes, int end, int signature) {
    int at = end - 1;
    while (at >= 0 && bytes.getInt(at) != signature) {
      at--;
    }
    return at;
  }

  /**
   * Java does not tell a link from a file, so the modes are read here, from the last entry back.
   */
  private static BitSet linksIn(ByteBuffer directory) {
    BitSet links = new BitSet();
    int at = before(directory, directory.limit() - 45, ENTRY_SIGNATURE);
    for (int fromEnd = 0; at >= 0; at = before(directory, at, ENTRY_SIGNATURE)) {
      links.set(fromEnd++, directory.getInt(at + 38) >>> 28 == UNIX_LINK);
    }
    return links;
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
      boolean isLink = links.get(zip.size() - 1 - files.size());
      files.add(
          new HandedFile(
              name.replaceFirst("^(\\./+)+", ""),
              Math.max(0, entry.getSize()),
              isLink,
              () -> read(entry)));
    }
    return files;
  }

  /**
   * It gives no more than the size that the entry claims, and fails at its end if that is false.
   */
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
