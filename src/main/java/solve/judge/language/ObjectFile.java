package solve.judge.language;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.process.Host;

/**
 * A compiled C or C++ source, and what its symbol table says.
 *
 * @param symbols the letter that nm gives each global symbol, such as T for code and U for
 *     undefined
 */
record ObjectFile(
    String name, NativeBuilder builder, String standard, Map<String, String> symbols) {
  private static final Pattern MANGLED = Pattern.compile("_Z(\\d{1,4})");

  /** The nm that belongs to each compiler. */
  private static final Map<Tool, List<String>> READERS = new ConcurrentHashMap<>();

  static ObjectFile read(Build build, String name, NativeBuilder builder, String standard)
      throws InterruptedException, CompileException {
    Tool compiler = builder.compiler();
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
    Map<String, String> symbols = new HashMap<>();
    for (String line : build.compile(command).lines().toList()) {
      String[] fields = line.split(" ", 3);
      // macOS puts an underscore before each name.
      symbols.put(
          fields[0].substring(Host.THIS == Host.MACOS ? 1 : 0),
          fields[Math.min(1, fields.length - 1)]);
    }
    return new ObjectFile(name, builder, standard, symbols);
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

  /** The symbols that it leaves to other files, or else those that it gives them. */
  Stream<String> symbols(boolean undefined) {
    return symbols.keySet().stream().filter(symbol -> "U".equals(symbols.get(symbol)) == undefined);
  }
}
