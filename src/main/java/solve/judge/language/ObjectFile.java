package solve.judge.language;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.process.Host;

/**
 * A compiled C or C++ source, and what its symbol table says.
 *
 * @param source the path of the source in the student's folder
 * @param included the paths of her other files that it includes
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
  /** The letters of the symbols that several objects may define. */
  private static final String WEAK = "WVuC";

  private static final Pattern MANGLED = Pattern.compile("_Z(\\d{1,4})");

  /** The nm that belongs to each compiler. */
  private static final Map<Tool, List<String>> READERS = new ConcurrentHashMap<>();

  static SortedMap<String, String> symbolsOf(Build build, String name, Tool compiler)
      throws InterruptedException, CompileException {
    if (!READERS.containsKey(compiler)) {
      String nm = build.compile(compiler.command("-print-prog-name=nm")).strip();
      // Unless it is given GCC's own plug-in, nm loads all that there are, which takes ten times as
      // long.
      String plugin = build.compile(compiler.command("-print-file-name=liblto_plugin.so")).strip();
      String found = new File(nm).isFile() ? nm : "nm";
      READERS.put(
          compiler,
          new File(plugin).isFile() ? List.of(found, "--plugin", plugin) : List.of(found));
    }
    List<String> command = new ArrayList<>(Objects.requireNonNull(READERS.get(compiler)));
    command.addAll(List.of("-gP", name));
    SortedMap<String, String> symbols = new TreeMap<>();
    for (String line : build.compile(command).lines().toList()) {
      String[] fields = line.split(" ", 3);
      // macOS puts an underscore before each name.
      symbols.put(
          fields[0].substring(Host.THIS == Host.MACOS ? 1 : 0),
          fields[Math.min(1, fields.length - 1)]);
    }
    return symbols;
  }

  boolean defines(String function) {
    return functions().anyMatch(function::equals);
  }

  /** The names of its functions. C++ writes _Z, the name's length, the name and the parameters. */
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

  /** Returns the symbols that it leaves to other files. */
  Stream<String> needs() {
    return symbols.keySet().stream().filter(symbol -> "U".equals(symbols.get(symbol)));
  }

  boolean gives(String symbol) {
    return !"Uwv".contains(symbols.getOrDefault(symbol, "U"));
  }

  /** Whether it defines the symbol in such a way that no other object may. */
  boolean owns(String symbol) {
    return gives(symbol) && !WEAK.contains(symbols.getOrDefault(symbol, "U"));
  }
}
