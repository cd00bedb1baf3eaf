package solve.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes what users have saved: UTF-16 if a byte-order mark says so, else UTF-8. */
public final class Text {
  private static final String MARK = "\uFEFF";

  private Text() {}

  /**
   * Returns a decoding reader that keeps a byte-order mark, as U+FEFF, and turns invalid bytes into
   * U+FFFD. Nothing is read until text is asked for, so a dialogue can speak first.
   */
  public static Reader reader(InputStream in) {
    return new Reader() {
      private @Nullable Reader decoder;

      @Override
      public int read(char[] text, int from, int length) throws IOException {
        if (decoder == null) {
          decoder = decoderOf(in);
        }
        return decoder.read(text, from, length);
      }

      @Override
      public void close() throws IOException {
        in.close();
      }
    };
  }

  private static Reader decoderOf(InputStream in) throws IOException {
    // Two bytes tell UTF-16 from UTF-8. A third might be one that a dialogue has not sent yet.
    byte[] bytes = new byte[2];
    int count = in.readNBytes(bytes, 0, bytes.length);
    InputStream head = new ByteArrayInputStream(bytes, 0, count);
    // A terminal reports the end of its input once, and would wait again if it were read again.
    return new InputStreamReader(
        count < bytes.length
            ? head
            : new SequenceInputStream(head, new BufferedInputStream(in, 1 << 16)),
        charsetOf(bytes, UTF_8));
  }

  /** Decodes the bytes as UTF-8, or as their byte-order mark says, and drops the mark. */
  public static String decode(byte[] bytes) {
    return decode(bytes, UTF_8);
  }

  /** Decodes the bytes as their byte-order mark says, dropping it, or else as {@code unmarked}. */
  public static String decode(byte[] bytes, Charset unmarked) {
    String text = new String(bytes, charsetOf(bytes, unmarked));
    return text.startsWith(MARK) ? text.substring(1) : text;
  }

  /**
   * Returns whether a file's first 1,024 bytes decode to no NUL character. An unreadable file
   * counts as text, so that whoever reads it reports the fault.
   */
  public static boolean isText(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return decode(in.readNBytes(1024)).indexOf('\0') < 0;
    } catch (IOException unreadable) {
      return true;
    }
  }

  public static boolean isUtf16(byte[] bytes) {
    return !charsetOf(bytes, UTF_8).equals(UTF_8);
  }

  /** Returns whether the bytes are valid UTF-8, or have a byte-order mark. */
  public static boolean isUnicode(byte[] bytes) {
    return !charsetOf(bytes, ISO_8859_1).equals(ISO_8859_1)
        || Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
  }

  /**
   * Returns the charset of the byte-order mark, or else {@code unmarked}. The BOMInputStream of
   * commons-io would add 40% to a short run.
   */
  private static Charset charsetOf(byte[] bytes, Charset unmarked) {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      if (new String(bytes, 0, Math.min(bytes.length, 3), charset).startsWith(MARK)) {
        return charset;
      }
    }
    return unmarked;
  }
}
