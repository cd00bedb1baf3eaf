package solve.judge.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the student's C and C++ sources that a program could be linked with: those with no entry
 * point.
 */
final class Helpers {
  private static final int MOST_SOURCES = 200;

  /**
   * The most sources to examine for a program that links by itself, where a helper could only
   * replace a library function.
   */
  private static final int MOST_OPTIONAL_SOURCES = 50;

  /** The failed compilations of sources that the program may need, by path, the nearest first. */
  final Map<String, ObjectCache.Compiled> refused = new LinkedHashMap<>();

  private final Build build;
  private final ObjectFile program;

  Helpers(Build build, ObjectFile program) {
    this.build = build;
    this.program = program;
  }

  /**
   * Returns the helpers' object files, the nearest first. If a C++ program {@code needsHelp} to
   * link, C sources are also compiled as C++.
   */
  List<ObjectFile> find(boolean needsHelp) throws InterruptedException {
    List<Path> files =
        OwnFiles.nearestFirst(
                OwnFiles.under(build.copies(), Integer.MAX_VALUE), build.file().resolveSibling(""))
            .stream()
            .filter(
                file -> !file.equals(build.file()) && !program.builder().buildersOf(file).isEmpty())
            .limit(needsHelp ? MOST_SOURCES : MOST_OPTIONAL_SOURCES)
            .toList();
    List<ObjectFile> helpers = new ArrayList<>();
    for (Path file : files) {
      List<NativeBuilder> builders = program.builder().buildersOf(file);
      for (NativeBuilder builder : needsHelp ? builders : builders.subList(0, 1)) {
        ObjectCache.Compiled compiled = build.objects.compile(build, builder, file);
        compiled
            .object()
            .filter(
                one -> isHelper(one) && helpers.stream().noneMatch(other -> areTwins(one, other)))
            .ifPresent(helpers::add);
        if (needsHelp && compiled.object().isEmpty()) {
          refused.putIfAbsent(build.nameOf(file), compiled);
        }
      }
    }
    return helpers;
  }

  private boolean isHelper(ObjectFile other) {
    return !other.defines(NativeBuilder.OWN_MAIN)
        && build.entryPoints().stream().filter(program::defines).noneMatch(other::defines);
  }

  /** Whether two object files come from identical sources and headers, as in a folder's backup. */
  private boolean areTwins(ObjectFile one, ObjectFile other) {
    List<Path> first = copiesOf(one);
    List<Path> second = copiesOf(other);
    return one.symbols().equals(other.symbols())
        && first.size() == second.size()
        && IntStream.range(0, first.size())
            .allMatch(at -> OwnFiles.areTwins(first.get(at), second.get(at)));
  }

  private List<Path> copiesOf(ObjectFile object) {
    return Stream.concat(Stream.of(object.source()), object.included().stream())
        .map(build.copies()::resolve)
        .toList();
  }
}
