package solve.judge.students;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names as Linux, macOS and Windows all take them. */
public final class FileNames {
  private static final Pattern FORBIDDEN = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}/\\\\:*?\"<>|]");

  /** Windows takes these for devices, whatever ending they have. */
  private static final Pattern DEVICE =
      Pattern.compile("(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]|con(in|out)\\$)(?= *(\\.|$))");

  private FileNames() {}

  /** macOS may hand over a letter and its accent apart. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Two names with one key are one file's name on macOS and Windows. */
  public static String key(String name) {
    return composed(name).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  /** The name with an underscore for each character that some system forbids. */
  public static String plain(String name) {
    return FORBIDDEN.matcher(composed(name)).replaceAll("_");
  }

  /** A name that a file can have on every system. Windows drops a dot or a space at the end. */
  public static String portable(String name) {
    return DEVICE.matcher(plain(name)).replaceFirst("$1_").replaceFirst("[. ]$", "_");
  }

  static String portablePath(String path) {
    return Stream.of(path.split("/")).map(FileNames::portable).collect(Collectors.joining("/"));
  }
}
