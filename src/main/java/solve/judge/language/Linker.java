package solve.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import solve.judge.process.Host;

/** Links a source's object file. In a class it adds those of her other sources that it needs. */
final class Linker {
  static final String PROGRAM = "solution";

  /** On Windows the size of the stack is written in the program. */
  private static final String DEEP_STACK = "-Wl,--stack," + (1 << 29);

  /**
   * The linker's own name, places in object files, and lines that only say where or that it failed.
   */
  private static final Pattern NOISE =
      Pattern.compile(
          ".*(in function|In function|ld returned|linker command failed).*|^\\S*ld(\\.\\w+)?: |\\S*\\(\\.\\S+\\): ");

  private static final String DRIVER = "driver.o";

  /** The bytes that each command has compiled a driver to. */
  private static final Map<List<String>, String> DRIVERS = new ConcurrentHashMap<>();

  private final Build build;
  private final ObjectFile own;
  private final List<ObjectFile> objects = new ArrayList<>();

  /** What the compiler said of the first other source that it refused. */
  private String refusal = "";

  Linker(Build build, ObjectFile own) {
    this.build = build;
    this.own = own;
    objects.add(own);
  }

  void link() throws InterruptedException, CompileException {
    boolean hasMain = own.defines(NativeBuilder.OWN_MAIN);
    if (build.entryPoints().stream().noneMatch(own::defines)) {
      throw build.lacking(build.entryPoints(), own.functions(), hasMain);
    }
    for (SourceFile partner : build.source.partners()) {
      Path copy = build.copies().resolve(partner.nameOf(partner.file()));
      objects.add(
          own.builder()
              .buildersOf(copy)
              .get(0)
              .compile(build, copy, "partner" + objects.size() + ".o"));
    }
    if (objects.stream().skip(1).anyMatch(partner -> partner.defines(NativeBuilder.OWN_MAIN))) {
      throw new CompileException("a source with a main of its own is not linked", false);
    }
    Optional<String> fault = tryToLink();
    if (fault.isPresent() && build.source.scope() == SourceFile.Scope.SUBMISSION) {
      addNeeded(helpers());
      fault = objects.size() > 1 ? tryToLink() : fault;
    }
    if (fault.isPresent()) {
      throw explained(fault.get());
    }
    if (hasMain) {
      build.remarkOnOwnMain();
    }
  }

  /**
   * Returns the linker's messages if it fails. The driver is first, so its initialiser runs first.
   */
  private Optional<String> tryToLink() throws InterruptedException {
    // Only the compiler for C++ links its library.
    ObjectFile lead = objects.stream().filter(one -> one.builder().isCpp()).findFirst().orElse(own);
    List<String> words = lead.builder().options(build, lead.standard());
    words.addAll(Host.THIS == Host.WINDOWS ? List.of(DEEP_STACK) : List.of());
    try {
      words.addAll(driver());
      objects.forEach(object -> words.add(object.name()));
      words.addAll(List.of("-o", PROGRAM, "-lm"));
      build.compile(lead.builder().compiler().command(words));
      return Optional.empty();
    } catch (CompileException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /**
   * The driver's object file, if there is a driver. It takes longer to compile than a short cop.
   */
  private List<String> driver() throws InterruptedException, CompileException {
    Optional<Path> source = build.driver();
    if (source.isEmpty()) {
      return List.of();
    }
    List<String> command =
        own.builder().compiler().command(own.builder().options(build, own.standard()));
    command.addAll(
        List.of(
            "-x",
            own.builder().dialect(),
            "-c",
            "driver/" + source.get().getFileName(),
            "-o",
            DRIVER));
    String known = DRIVERS.get(command);
    if (known == null) {
      build.compile(command);
      DRIVERS.put(command, build.scratch.head(DRIVER));
    } else {
      build.scratch.write(DRIVER, () -> new ByteArrayInputStream(known.getBytes(ISO_8859_1)));
    }
    return List.of(DRIVER);
  }

  /** Her other sources that compile and are no programs themselves, the nearest first. */
  private List<ObjectFile> helpers() throws InterruptedException {
    List<Path> files = new ArrayList<>(OwnFiles.under(build.copies(), Integer.MAX_VALUE));
    files.remove(build.file());
    files.sort(Comparator.comparing(file -> build.file().relativize(file).getNameCount()));
    List<ObjectFile> helpers = new ArrayList<>();
    for (Path file : files) {
      for (NativeBuilder builder : own.builder().buildersOf(file)) {
        try {
          helpers.add(builder.compile(build, file, "helper" + helpers.size() + ".o"));
        } catch (CompileException e) {
          refusal = refusal.isEmpty() ? String.valueOf(e.getMessage()) : refusal;
        }
      }
    }
    helpers.removeIf(
        helper ->
            helper.defines(NativeBuilder.OWN_MAIN)
                || build.entryPoints().stream().filter(own::defines).anyMatch(helper::defines));
    return helpers;
  }

  /** As from a library, a file is taken if it defines something that is still undefined. */
  private void addNeeded(List<ObjectFile> helpers) {
    Set<String> needed = new HashSet<>();
    objects.forEach(object -> object.symbols(true).forEach(needed::add));
    objects.forEach(object -> object.symbols(false).forEach(needed::remove));
    for (ObjectFile helper : helpers) {
      if (helper.symbols(false).anyMatch(needed::contains)
          || build.entryPoints().stream().filter(this::lacks).anyMatch(helper::defines)) {
        objects.add(helper);
        addNeeded(helpers);
        return;
      }
    }
  }

  private boolean lacks(String function) {
    return objects.stream().noneMatch(object -> object.defines(function));
  }

  private CompileException explained(String messages) {
    List<String> lines =
        messages
            .lines()
            .map(line -> NOISE.matcher(line).replaceAll(""))
            .filter(line -> !line.isBlank())
            .distinct()
            .toList();
    // In C++ a function with other parameters is another function, and the linker names the right
    // one.
    List<String> missing =
        build.entryPoints().stream()
            .filter(
                name ->
                    lacks(name)
                        || lines.stream()
                            .anyMatch(line -> line.matches(".*\\W" + name + "\\(int.*")))
            .toList();
    if (!missing.isEmpty()) {
      return build.lacking(missing, own.functions(), false);
    }
    boolean isAlone = build.source.scope() != SourceFile.Scope.SUBMISSION;
    return new CompileException(
        "error: it does not link"
            + (isAlone ? "; as on a judge, no other source is linked\n" : "\n")
            + String.join("\n", lines)
            + "\n"
            + refusal);
  }
}
