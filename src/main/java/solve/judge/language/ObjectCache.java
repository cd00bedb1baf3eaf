package solve.judge.language;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles each of a student's C and C++ sources once, however many programs link it. */
final class ObjectCache {
  /**
   * The result of compiling one source.
   *
   * @param object empty if the source does not compile
   * @param included the paths of the student's files that the compiler read, even if it failed
   * @param messages the compiler's error messages; empty on success
   */
  record Compiled(Optional<ObjectFile> object, List<String> included, String messages) {}

  private final Map<List<Object>, Map<Way, Compiled>> known = new HashMap<>();

  private final Map<List<Object>, Way> firstWays = new HashMap<>();
  private final Map<List<Object>, Boolean> standardSymbols = new HashMap<>();
  private final Map<List<Object>, Boolean> standardHeaders = new HashMap<>();

  Compiled compile(Build build, NativeBuilder builder, Path copy) throws InterruptedException {
    if (!build.isInClass()) {
      return builder.compile(build, copy);
    }
    // The text is in the key because main.c, main.C and main.c.txt are copied under one name.
    Map<Way, Compiled> byWay =
        known.computeIfAbsent(
            List.of(builder, build.entryPoints(), build.nameOf(copy), build.read(copy.toString())),
            none -> new LinkedHashMap<>());
    for (Map.Entry<Way, Compiled> earlier : byWay.entrySet()) {
      if (isStillValid(earlier.getKey(), earlier.getValue(), build.way)) {
        return earlier.getValue();
      }
    }
    Compiled compiled = builder.compile(build, copy);
    if (compiled.object.isEmpty()) {
      // A failure is cached, so it must not be caused by another student's program.
      compiled =
          Turns.alone(
              () -> {
                Turns.requireRoom();
                return builder.compile(build, copy);
              });
    }
    compiled = sharingFile(compiled, byWay.values());
    byWay.put(build.way, compiled);
    return compiled;
  }

  /** Returns a result whose object file is an earlier one, if other headers changed no byte. */
  private static Compiled sharingFile(Compiled now, Collection<Compiled> earlier) {
    Optional<ObjectFile> shared =
        now.object.map(
            object ->
                earlier.stream()
                    .flatMap(old -> old.object.map(ObjectFile::file).stream())
                    .filter(file -> OwnFiles.areTwins(file, object.file()))
                    .findFirst()
                    .map(object::storedIn)
                    .orElse(object));
    return new Compiled(shared, now.included, now.messages);
  }

  /** Whether {@code way} is the first that was found to link these object files. */
  boolean isFirstToLink(Build build, Way way, List<ObjectFile> objects) {
    List<Object> key =
        List.of(
            build.source, build.settings.key(), objects.stream().map(ObjectFile::file).toList());
    return firstWays.computeIfAbsent(key, none -> way).equals(way);
  }

  /** Whether the standard libraries define a symbol. Only a run of the linker can tell. */
  boolean isStandard(Build build, NativeBuilder builder, String symbol)
      throws InterruptedException {
    List<Object> key = List.of(builder, symbol);
    if (!standardSymbols.containsKey(key)) {
      standardSymbols.put(key, builder.hasSymbol(build, symbol));
    }
    return standardSymbols.get(key);
  }

  /** Whether the compiler has a header of this name. Only a run of the compiler can tell. */
  boolean isStandardHeader(Build build, NativeBuilder builder, String name)
      throws InterruptedException {
    // A problem with entry points has a driver, which brings headers of its own.
    List<Object> key = List.of(builder, build.entryPoints(), name);
    if (!standardHeaders.containsKey(key)) {
      standardHeaders.put(key, builder.hasHeader(build, name));
    }
    return standardHeaders.get(key);
  }

  /**
   * Whether a result compiled under the way {@code old} holds under {@code now}: the new way must
   * hide all that the old one did, and nothing that was included.
   */
  private static boolean isStillValid(Way old, Compiled result, Way now) {
    return (!old.isAlone() || now.isAlone())
        && old.hidden().stream().allMatch(now::hides)
        && result.included.stream().noneMatch(now::hides);
  }
}
