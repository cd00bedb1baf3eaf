package solve.judge.students;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Normalises file names, so that they work alike on Linux, macOS and Windows. */
public final class FileNames {
  private static final Pattern FORBIDDEN = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}/\\\\:*?\"<>|]");

  /** Matches the names that Windows reserves for devices, whatever their extension. */
  private static final Pattern DEVICE =
      Pattern.compile("(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]|con(in|out)\\$)(?= *(\\.|$))");

  private FileNames() {}

  /** Returns a name in Unicode NFC, since macOS may give a letter and its accent apart. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Returns a case-folded key. Names with equal keys are the same file on macOS and Windows. */
  public static String key(String name) {
    return composed(name).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  /** Returns the name with an underscore for each character that some system forbids. */
  public static String plain(String name) {
    return FORBIDDEN.matcher(composed(name)).replaceAll("_");
  }

  /** Returns the name made legal on every system. Windows drops a final dot or space. */
  public static String portable(String name) {
    return DEVICE.matcher(plain(name)).replaceFirst("$1_").replaceFirst("[. ]$", "_");
  }

  static String portablePath(String path) {
    return Stream.of(path.split("/")).map(FileNames::portable).collect(Collectors.joining("/"));
  }
}
