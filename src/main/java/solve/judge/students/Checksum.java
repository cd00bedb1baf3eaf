package solve.judge.students;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import solve.judge.process.Feed;

/** The checksum of a file's content. Rows' records store it, so it must never change. */
public final class Checksum {
  /** The most bytes of a file that are hashed. No source may be this large. */
  static final int MOST_BYTES = 16 << 20;

  private static final int DIGITS = 12;

  private Checksum() {}

  /**
   * Returns the first hex digits of the SHA-256 of a file's first bytes. Each CRLF and CR counts as
   * LF, and a byte-order mark of UTF-8 and the line ends at the very end do not count.
   */
  static String of(Feed.Opener file, int mostBytes) throws IOException {
    try (InputStream in = file.open()) {
      return of(in.readNBytes(mostBytes));
    }
  }

  static String of(byte[] bytes) {
    String text = new String(bytes, ISO_8859_1).replace("\r\n", "\n").replace('\r', '\n');
    int start = text.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
    int end = text.length();
    while (end > start && text.charAt(end - 1) == '\n') {
      end--;
    }
    try {
      byte[] hash =
          MessageDigest.getInstance("SHA-256")
              .digest(text.substring(start, end).getBytes(ISO_8859_1));
      return HexFormat.of().formatHex(hash).substring(0, DIGITS);
    } catch (NoSuchAlgorithmException everyJavaHasIt) {
      throw new IllegalStateException(everyJavaHasIt);
    }
  }
}
