package solve.judge.language;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists the sets of a student's object files that a program can be linked with, by their symbol
 * tables alone. In each set, every symbol that is needed is defined once, or is left to the
 * libraries.
 */
final class LinkSets {
  private static final int MOST_STEPS = 2_000;

  private final Build build;
  private final ObjectFile own;
  private final List<ObjectFile> helpers;

  /** The sets of helpers that the program can be linked with, those with nearer helpers first. */
  final Set<List<ObjectFile>> found = new LinkedHashSet<>();

  private int steps;

  /** Finds the sets to link {@code own} with, among {@code helpers}, given nearest first. */
  LinkSets(Build build, ObjectFile own, List<ObjectFile> helpers) throws InterruptedException {
    this.build = build;
    this.own = own;
    this.helpers = helpers;
    extend(List.of(own), Set.of());
    // A helper that nothing calls may still have an initialiser, which fills in the program's
    // tables.
    List<ObjectFile> withCallers = new ArrayList<>(List.of(own));
    helpers.stream().filter(helper -> helper.needs().anyMatch(own::owns)).forEach(withCallers::add);
    if (withCallers.size() > 1) {
      extend(withCallers, Set.of());
    }
  }

  boolean isIncomplete() {
    return steps > MOST_STEPS;
  }

  /**
   * Adds to {@link #found} each set that completes {@code chosen}, by backtracking over which
   * helper or library defines the next undefined symbol.
   */
  private void extend(List<ObjectFile> chosen, Set<String> ofLibraries)
      throws InterruptedException {
    if (++steps > MOST_STEPS
        || needs(chosen)
            .anyMatch(symbol -> chosen.stream().filter(one -> one.owns(symbol)).count() > 1)) {
      return;
    }
    Optional<String> open =
        needs(chosen)
            .filter(
                symbol ->
                    !ofLibraries.contains(symbol)
                        && givers(chosen, symbol).isEmpty()
                        && !givers(helpers, symbol).isEmpty())
            .findFirst();
    if (open.isEmpty()) {
      found.add(helpers.stream().filter(chosen::contains).toList());
      return;
    }
    String symbol = open.get();
    for (ObjectFile giver : givers(helpers, symbol)) {
      extend(Stream.concat(chosen.stream(), Stream.of(giver)).toList(), ofLibraries);
    }
    if (!build.entryPoints().contains(symbol)
        && build.objects.isStandard(build, own.builder(), symbol)) {
      extend(
          chosen,
          Stream.concat(ofLibraries.stream(), Stream.of(symbol)).collect(Collectors.toSet()));
    }
  }

  private Stream<String> needs(List<ObjectFile> chosen) {
    return Stream.concat(build.entryPoints().stream(), chosen.stream().flatMap(ObjectFile::needs));
  }

  /** Returns the object files that define a symbol. An entry point matches by unmangled name. */
  private List<ObjectFile> givers(List<ObjectFile> objects, String symbol) {
    boolean isEntryPoint = build.entryPoints().contains(symbol);
    return objects.stream()
        .filter(one -> isEntryPoint ? one.defines(symbol) : one.gives(symbol))
        .toList();
  }
}
