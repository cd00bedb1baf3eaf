package solve.judge.language;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles and links a C or C++ source, in a class with the student's sources that it needs. */
final class Linker {
  static final String PROGRAM = "solution";

  /** The linker option for a 512 MiB stack, since a Windows executable sets its own stack size. */
  private static final String DEEP_STACK = "-Wl,--stack," + (1 << 29);

  /**
   * Matches what to drop from the linker's messages: its own name, offsets in object files, and
   * lines that only say where or that it failed.
   */
  private static final Pattern NOISE =
      Pattern.compile(
          ".*(in function|In function|ld returned|linker command failed).*|^\\S*ld(\\.\\w+)?: |\\S*\\(\\.\\S+\\): ");

  private final Build build;
  private final NativeBuilder builder;
  private final ObjectFile own;

  /** The object files of the latest link, with the source's own first. */
  private List<ObjectFile> objects;

  private final Helpers helpers;

  /** The paths of the student's files that were included, also by helpers that do not compile. */
  private final Set<String> included = new LinkedHashSet<>();

  Linker(Build build, NativeBuilder builder) throws InterruptedException, CompileException {
    this.build = build;
    this.builder = builder;
    ObjectCache.Compiled compiled = build.objects.compile(build, builder, build.file());
    included.addAll(compiled.included());
    build.usage.files.addAll(included);
    build.usage.furtherWays = () -> OtherHeaders.of(build, builder, included);
    own =
        compiled
            .object()
            .orElseThrow(
                () ->
                    new CompileException(
                        builder.hintOn(build, compiled.messages()), compiled.messages()));
    objects = List.of(own);
    helpers = new Helpers(build, own);
  }

  /** Links the program, and returns the source's own object file. */
  ObjectFile link() throws InterruptedException, CompileException {
    boolean hasMain = own.defines(NativeBuilder.OWN_MAIN);
    if (build.entryPoints().stream().noneMatch(own::defines)) {
      throw build.lacking(build.entryPoints(), own.functions(), hasMain);
    }
    Optional<String> fault = linkWith(build.way.partners());
    if (build.isInClass() && build.way.partners().isEmpty()) {
      boolean needsHelp = fault.isPresent();
      build.usage.furtherWays = () -> furtherWays(needsHelp);
      List<ObjectFile> nearest =
          needsHelp ? linkSets(true).stream().findFirst().orElse(List.of()) : List.of();
      fault = nearest.isEmpty() ? fault : linkWith(nearest);
    }
    if (fault.isPresent()) {
      build.usage.files.addAll(
          helpers.refused.keySet()); // One of them may be the helper that is missing.
      throw explained(fault.get());
    }
    build.usage.isRepeat =
        build.isInClass() && !build.objects.isFirstToLink(build, build.way, objects);
    if (hasMain) {
      build.remarkOnOwnMain();
    }
    return own;
  }

  private List<Way> furtherWays(boolean needsHelp) throws InterruptedException {
    List<Way> ways = new ArrayList<>();
    for (List<ObjectFile> partners : linkSets(needsHelp)) {
      Way way = build.way.linking(partners);
      if (!partners.isEmpty() && build.objects.isFirstToLink(build, way, withOwn(partners))) {
        ways.add(way);
      }
    }
    ways.addAll(OtherHeaders.of(build, builder, included));
    return ways;
  }

  private Set<List<ObjectFile>> linkSets(boolean needsHelp) throws InterruptedException {
    LinkSets sets = new LinkSets(build, own, helpers.find(needsHelp));
    helpers.refused.values().forEach(refusal -> included.addAll(refusal.included()));
    build.usage.isIncomplete |= sets.isIncomplete();
    return sets.found;
  }

  /** Links the source with {@code partners}. Returns the linker's messages, or empty on success. */
  private Optional<String> linkWith(List<ObjectFile> partners)
      throws InterruptedException, CompileException {
    objects = withOwn(partners);
    for (ObjectFile partner : partners) {
      build.usage.files.add(partner.source());
      build.usage.files.addAll(partner.included());
      included.addAll(partner.included());
    }
    // Only the C++ compiler links the C++ standard library.
    ObjectFile lead = objects.stream().filter(one -> one.builder().isCpp()).findFirst().orElse(own);
    List<String> words = lead.builder().options(build, lead.standard());
    boolean isForWindows = Toolchain.of(builder.compiler(), build).isForWindows();
    words.addAll(isForWindows ? List.of(DEEP_STACK) : List.of());
    // The driver's initialiser must run first. MinGW runs them from the last object to the first.
    int first = words.size();
    objects.forEach(object -> words.add(object.file().toString()));
    words.addAll(isForWindows ? words.size() : first, DriverObject.of(build, own));
    words.addAll(List.of("-o", PROGRAM, "-lm"));
    try {
      build.compile(lead.builder().compiler().command(words));
      return Optional.empty();
    } catch (CompileException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private List<ObjectFile> withOwn(List<ObjectFile> partners) {
    return Stream.concat(Stream.of(own), partners.stream()).toList();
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

    return new CompileException(
        "error: it does not link"
            + (build.isInClass() ? "" : "; as on a judge, no other source is linked"),
        String.join("\n", lines)
            + "\n"
            + helpers.refused.values().stream()
                .findFirst()
                .map(
                    first ->
                        "Another source, which may be meant to define it, does not compile:\n"
                            + first.messages())
                .orElse(""));
  }
}
