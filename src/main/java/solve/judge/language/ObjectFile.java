package solve.judge.language;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A compiled C or C++ source, and what its symbol table says.
 *
 * @param source the path of the source in the student's folder
 * @param included the paths of the student's other files that the source includes
 * @param symbols the letter that nm gives each global symbol, such as T for code and U for
 *     undefined
 */
record ObjectFile(
    Path file,
    String source,
    List<String> included,
    NativeBuilder builder,
    String standard,
    SortedMap<String, String> symbols) {
  /** The letters that nm gives weak and common symbols, which several object files may define. */
  private static final String WEAK = "WVuC";

  private static final Pattern MANGLED = Pattern.compile("_Z(\\d{1,4})");

  ObjectFile storedIn(Path twin) {
    return new ObjectFile(twin, source, included, builder, standard, symbols);
  }

  boolean defines(String function) {
    return functions().anyMatch(function::equals);
  }

  /** Returns the plain names of the functions defined here. C++ mangles as _Z, length, name. */
  Stream<String> functions() {
    return symbols.keySet().stream()
        .filter(symbol -> List.of("T", "W").contains(symbols.get(symbol)))
        .map(ObjectFile::unmangled);
  }

  private static String unmangled(String symbol) {
    Matcher length = MANGLED.matcher(symbol);
    return length.lookingAt()
        ? symbol.substring(
            length.end(),
            Math.min(symbol.length(), length.end() + Integer.parseInt(length.group(1))))
        : symbol;
  }

  /** Returns the undefined symbols, which other object files or libraries must define. */
  Stream<String> needs() {
    return symbols.keySet().stream().filter(symbol -> "U".equals(symbols.get(symbol)));
  }

  boolean gives(String symbol) {
    return !"Uwv".contains(symbols.getOrDefault(symbol, "U"));
  }

  /** Whether this object file has a strong definition of the symbol, so that no other may. */
  boolean owns(String symbol) {
    return gives(symbol) && !WEAK.contains(symbols.getOrDefault(symbol, "U"));
  }
}
