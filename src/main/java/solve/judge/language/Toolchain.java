package solve.judge.language;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import solve.view.Words;

/**
 * A C or C++ compiler's identity and target, as its predefined macros show them.
 *
 * @param macros the values of the predefined macros, by name
 * @param nm the command that lists an object's symbols
 */
record Toolchain(Map<String, String> macros, List<String> nm) {
  /** Options for x86's arithmetic. On ARM, char is unsigned and a multiply and an add are fused. */
  private static final List<String> AS_ON_X86 = List.of("-fsigned-char", "-ffp-contract=off");

  /** Options that round doubles to 64 bits, where a 32-bit x86 compiler would keep 80. */
  private static final List<String> AS_ON_64_BITS = List.of("-msse2", "-mfpmath=sse");

  /** The diagnostics in C that are warnings in GCC 12, but errors in GCC 14 and Clang. */
  private static final String OLD_C =
      "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types";

  /** The warnings that Clang makes errors in C, for code that GCC 12 accepts. */
  private static final String CLANG_C =
      "return-type return-mismatch incompatible-function-pointer-types atomic-access";

  /** The warnings that Clang makes errors in C++, for code that GCC 12 accepts. */
  private static final String CLANG_CPP =
      "c++11-narrowing c++11-narrowing-const-reference register non-pod-varargs reserved-user-defined-literal invalid-constexpr"
          + " elaborated-enum-class gnu-array-member-paren-init delegating-ctor-cycles enum-constexpr-conversion"
          + " missing-template-arg-list-after-template-kw invalid-specialization";

  private static final String CLANG_BOTH =
      "parentheses invalid-gnu-asm-cast init-priority-reserved";

  /** Options that give Clang the constexpr limit and the sized deallocation of GCC 12. */
  private static final List<String> CLANG_AS_GCC =
      List.of("-fconstexpr-steps=33554432", "-fsized-deallocation");

  private static final Map<Tool, Toolchain> KNOWN = new ConcurrentHashMap<>();

  /** Returns a compiler's toolchain. The compiler is queried once per run of solve. */
  static Toolchain of(Tool compiler, Build build) throws InterruptedException, CompileException {
    Toolchain known = KNOWN.get(compiler);
    if (known != null) {
      return known;
    }
    Map<String, String> macros = new HashMap<>();
    String empty = build.scratch.write("empty.c", "").toString();
    for (String line : build.compile(compiler.command("-dM", "-E", empty)).lines().toList()) {
      String[] words = (line + "  ").split(" ", 3);
      macros.put(words[1], words[2].strip());
    }
    String nm = build.compile(compiler.command("-print-prog-name=nm")).strip();
    List<String> reader = new ArrayList<>(List.of(new File(nm).isFile() ? nm : "nm"));
    if (!macros.containsKey("__clang__")) {
      // Unless it is given GCC's plug-in, nm loads all that there are, which takes ten times as
      // long.
      String plugin = build.compile(compiler.command("-print-file-name=liblto_plugin.so")).strip();
      reader.addAll(new File(plugin).isFile() ? List.of("--plugin", plugin) : List.of());
    }
    Toolchain found = new Toolchain(macros, reader);
    KNOWN.put(compiler, found);
    return found;
  }

  boolean isForWindows() {
    return macros.containsKey("_WIN32");
  }

  /** Returns the options under which this compiler treats a source as GCC 12 does on x86-64. */
  List<String> asGcc12(boolean isCpp) {
    List<String> options = new ArrayList<>(AS_ON_X86);
    options.addAll(macros.containsKey("__i386__") ? AS_ON_64_BITS : List.of());
    String tolerated = isCpp ? "" : OLD_C;
    if (macros.containsKey("__clang__")) {
      options.add("-Wno-unknown-warning-option");
      options.addAll(isCpp ? CLANG_AS_GCC : List.of());
      tolerated = Words.nonEmpty(" ", tolerated, CLANG_BOTH, isCpp ? CLANG_CPP : CLANG_C);
    } else if (!isCpp) {
      // GCC 14 needs the first option. Older ones warn of it, so warnings are off.
      options.addAll(List.of("-fpermissive", "-w"));
    }
    Stream.of(tolerated.split(" "))
        .filter(name -> !name.isEmpty())
        .forEach(name -> options.add("-Wno-error=" + name));
    return options;
  }

  /**
   * Returns the letter that nm gives each global symbol of an object, by the symbol's name in C.
   */
  SortedMap<String, String> symbolsOf(Build build, String object)
      throws InterruptedException, CompileException {
    List<String> command = new ArrayList<>(nm);
    command.addAll(List.of("-gP", object));
    // macOS and 32-bit Windows put an underscore before each name.
    String prefix = macros.getOrDefault("__USER_LABEL_PREFIX__", "");
    SortedMap<String, String> symbols = new TreeMap<>();
    for (String line : build.compile(command).lines().toList()) {
      String[] fields = (line + " ").split(" ", 3);
      symbols.put(
          fields[0].startsWith(prefix) ? fields[0].substring(prefix.length()) : fields[0],
          fields[1]);
    }
    return symbols;
  }
}
