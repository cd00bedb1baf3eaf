package solve.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The JDK's compiler, for files as students hand them in: a file may have any name, and need not
 * lie in its package's folder. This class runs as a separate process, under a compiler's limits.
 */
final class Javac extends ForwardingJavaFileManager<StandardJavaFileManager> {

  private static final int COMPACT_SOURCES_RELEASE = 25;

  private final JavaCompiler compiler;
  private final Path source;

  /** The path by which the compiler knows the source. Error messages still show the real path. */
  private Path sourceName;

  /** The student's other files that the compiler may read, by each top-level type's full name. */
  private final Map<String, Path> types = new HashMap<>();

  private final List<String> ownClasses = new ArrayList<>();

  /** The files that declare a top-level type of each simple name. */
  private final Map<String, List<Path>> declarers = new HashMap<>();

  /** The prefixes of all files' wildcard imports, each ending in a dot, such as "java.util.". */
  private final Set<String> starred = new HashSet<>(Set.of("java.lang."));

  /** The student's other files that the compiler has read. */
  private final Set<Path> used = new LinkedHashSet<>();

  private Javac(JavaCompiler compiler, Path source) {
    super(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8));
    this.compiler = compiler;
    this.source = source;
    sourceName = source;
  }

  /**
   * Compiles a source, and prints the names of its classes, or fails with the compiler's messages.
   * The arguments are the folder for the classes, a log to write for {@link Usage#addLog}, the
   * folder of the student's files, the source and any driver.
   */
  public static void main(String[] args) throws IOException {
    Javac javac = new Javac(ToolProvider.getSystemJavaCompiler(), Path.of(args[3]));
    Map<String, Path> found = javac.findTypes(Path.of(args[2]));
    // javac itself finds a type only in the file of its name in its package's folder. No other file
    // may hide a standard type.
    found.forEach(
        (type, file) -> {
          if (isNamedAfter(file, type)
              && (type.contains(".")
                  || file.resolveSibling("").equals(javac.source.resolveSibling("")))) {
            javac.types.put(type, file);
          }
        });
    StringWriter messages = new StringWriter();
    boolean compiles = javac.compile(args, messages);
    if (!compiles && !javac.types.equals(found)) {
      javac.types.putAll(found);
      messages = new StringWriter();
      compiles = javac.compile(args, messages);
    }
    if (!compiles && Runtime.version().feature() >= COMPACT_SOURCES_RELEASE) {
      // A compact source's class is named after its file, which may be 18428.java or List.java.
      javac.sourceName = javac.source.resolveSibling("CompactSource.java");
      messages = new StringWriter();
      compiles = javac.compile(args, messages);
    }
    Files.write(
        Path.of(args[1]),
        javac.used.stream().map(file -> (javac.isReplaceable(file) ? "+" : "-") + file).toList());
    if (!compiles) {
      new PrintWriter(System.err, true, UTF_8).println(messages);
      System.exit(1);
    }
    new PrintWriter(System.out, true, UTF_8).println(String.join("\n", javac.ownClasses));
  }

  private boolean compile(String[] args, Writer messages) {
    ownClasses.clear();
    List<Source> files =
        Stream.of(args).skip(3).map(name -> new Source(Path.of(name), "")).toList();
    // The usual way to join strings is linked at run time, which costs each run a third more.
    List<String> options =
        List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-cp", args[0], "-d", args[0]);
    return compiler.getTask(messages, this, null, options, null, files).call();
  }

  /**
   * Returns the student's other files by the full names of their top-level types. Of two files with
   * one type, the nearer is taken, and then one that is named after the type.
   */
  private Map<String, Path> findTypes(Path folder) throws IOException {
    Map<String, Path> found = new HashMap<>();
    Path own = source.resolveSibling("");
    Comparator<Path> byDistance = Comparator.comparing(file -> own.relativize(file).getNameCount());
    List<Path> files = OwnFiles.nearestFirst(OwnFiles.under(folder, Integer.MAX_VALUE), own);
    for (Path file : files.size() > 1 ? files : List.<Path>of()) {
      for (String type : typesIn(file).stream().filter(any -> !file.equals(source)).toList()) {
        declarers.computeIfAbsent(simpleName(type), none -> new ArrayList<>()).add(file);
        found.merge(
            type,
            file,
            BinaryOperator.minBy(byDistance.thenComparing(any -> !isNamedAfter(any, type))));
      }
    }
    return found;
  }

  /** Whether the JDK, or a file with other content, has a type named like one of this file's. */
  private boolean isReplaceable(Path file) {
    return declarers.entrySet().stream()
        .filter(type -> type.getValue().contains(file))
        .anyMatch(
            type ->
                isStandard(type.getKey())
                    || type.getValue().stream().anyMatch(other -> !OwnFiles.areTwins(file, other)));
  }

  private boolean isStandard(String simpleName) {
    return simpleName.equals("java")
        || starred.stream()
            .flatMap(prefix -> Stream.of(prefix, prefix.replaceFirst("\\.$", "\\$")))
            .map(prefix -> prefix.replace('.', '/') + simpleName + ".class")
            .anyMatch(file -> ClassLoader.getPlatformClassLoader().getResource(file) != null);
  }

  private static String simpleName(String type) {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  private static boolean isNamedAfter(Path file, String type) {
    return file.endsWith(simpleName(type) + ".java");
  }

  /**
   * Returns the full names of a file's top-level types, and records its wildcard imports. Syntax
   * errors are ignored, since they count only in a file that the source uses.
   */
  private List<String> typesIn(Path file) throws IOException {
    JavacTask task =
        (JavacTask)
            compiler.getTask(
                null, fileManager, fault -> {}, null, null, List.of(new Source(file, "")));
    List<String> names = new ArrayList<>();
    for (CompilationUnitTree unit : task.parse()) {
      String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
      unit.getImports().stream()
          .map(line -> line.getQualifiedIdentifier().toString())
          .filter(name -> name.endsWith("*"))
          .forEach(name -> starred.add(name.replace("*", "")));
      for (Tree declaration : unit.getTypeDecls()) {
        if (declaration instanceof ClassTree type) {
          names.add(prefix + type.getSimpleName());
        }
      }
    }
    return names;
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  /** Lists a package's files, the student's if on the source path. javac reads those it needs. */
  @Override
  public Iterable<JavaFileObject> list(
      Location location, String name, Set<Kind> kinds, boolean recurse) throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      return super.list(location, name, kinds, recurse);
    }
    return types.entrySet().stream()
        .filter(type -> name.equals(type.getKey().replaceFirst("\\.?[^.]*$", "")))
        .<JavaFileObject>map(type -> new Source(type.getValue(), type.getKey()))
        .toList();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source other ? other.type : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, Kind kind, FileObject from) throws IOException {
    if (from instanceof Source origin && origin.file.equals(source)) {
      ownClasses.add(name);
    }
    return super.getJavaFileForOutput(location, name, kind, from);
  }

  /** A source file, which may hold a public type of any name. */
  private final class Source extends SimpleJavaFileObject {
    private final Path file;
    private final String type;

    Source(Path file, String type) {
      super((file.equals(source) ? sourceName : file).toUri(), Kind.SOURCE);
      this.file = file;
      this.type = type;
    }

    @Override
    public String getName() {
      return file.toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
      if (!type.isEmpty()) {
        used.add(file);
      }
      return Files.readString(file);
    }

    /** Lets this file hold a type of any name, but not pass for package-info or module-info. */
    @Override
    public boolean isNameCompatible(String name, Kind other) {
      return !name.endsWith("-info");
    }
  }
}
