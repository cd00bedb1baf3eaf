package solve.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small pieces of English that messages and explanations share. */
public final class Words {
  private static final int NAMES_SHOWN = 10;

  private Words() {}

  /** Returns the first ten names, joined by commas, and how many more there are. */
  public static String some(List<String> names) {
    int more = names.size() - NAMES_SHOWN;
    return more > 0
        ? String.join(", ", names.subList(0, NAMES_SHOWN)) + " and " + more + " more"
        : String.join(", ", names);
  }

  /** Runs the writer, and returns all the pieces that it wrote as one string. */
  public static String joined(Consumer<Consumer<String>> writer) {
    StringBuilder text = new StringBuilder();
    writer.accept(text::append);
    return text.toString();
  }

  /** Joins those of the parts that are not empty. */
  public static String nonEmpty(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }

  /** Returns "1 cell" or "2 cells". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns "(row, column)". */
  public static String cell(int row, int column) {
    return "(" + row + ", " + column + ")";
  }

  public static String padLeft(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }

  public static String padRight(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  /** Returns the seconds as a plain decimal, such as "1.5". */
  public static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString();
  }

  /** Returns the arguments as one command line, quoted for a POSIX shell. */
  public static String command(List<String> words) {
    return words.stream().map(Words::shellQuoted).collect(Collectors.joining(" "));
  }

  /**
   * Returns one argument, quoted for a POSIX shell if need be. Characters that are not safe to
   * print need the $'...' quotes of bash, zsh and the newest POSIX.
   */
  public static String shellQuoted(String word) {
    if (word.matches("[\\w@%+:,./-][\\w@%+:,./=-]*")) {
      return word;
    }
    if (Printable.name(word).equals(Printable.withPlainSpaces(word))) {
      return quoted(word);
    }
    StringBuilder quoted = new StringBuilder("$'");
    for (byte unit : word.getBytes(UTF_8)) {
      boolean plain = unit >= ' ' && unit <= '~' && unit != '\\' && unit != '\'';
      quoted.append(
          plain
              ? Character.toString(unit)
              : "\\" + Integer.toOctalString(0x200 | (unit & 0xFF)).substring(1));
    }
    return quoted.append('\'').toString();
  }

  /** Returns the word in single quotes, which every POSIX shell takes, whatever it holds. */
  public static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  /**
   * Returns one argument, escaped for starting {@code program} from Java on Windows. Java adds
   * quotes only round a word with a space, and leaves inner ones as they are. A batch file's words
   * go through cmd, which has its own rules.
   */
  public static String forWindows(String program, String word) {
    if (!program.matches("(?is).*\\.(bat|cmd)")) {
      return word.replaceAll("(\\\\*)\"", "$1$1\\\\\"");
    }
    return word.matches("[-\\w.:+/\\\\]+") ? word : '"' + word.replace("\"", "\"\"") + '"';
  }

  /** Returns "near-miss" for NEAR_MISS. */
  public static String dashed(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
