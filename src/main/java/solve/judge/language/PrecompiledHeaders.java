package solve.judge.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import solve.judge.process.Run;
import solve.judge.process.Scratch;

/**
 * Precompiles bits/stdc++.h for all other students once two have used it. Most C++ solutions begin
 * with that header, which takes most of their time to compile. GCC itself decides whether a source
 * may use the result, so one that sets a macro or a pragma first gets what it asked for.
 */
public final class PrecompiledHeaders implements AutoCloseable {
  static final String HEADER = "bits/stdc++.h";

  /** How many students must use the header before it is precompiled, which costs about two uses. */
  private static final int USERS_FIRST = 2;

  /** The students who have included the header, for each compiler command with its options. */
  private final Map<List<String>, Set<Path>> users = new ConcurrentHashMap<>();

  private final Map<List<String>, Scratch> begun = new ConcurrentHashMap<>();
  private final Set<List<String>> ready = ConcurrentHashMap.newKeySet();

  /** Records that a student's source has included the header under this compiler command. */
  void usedBy(Path student, List<String> compiler) {
    users.computeIfAbsent(compiler, none -> ConcurrentHashMap.newKeySet()).add(student);
  }

  /**
   * Returns the options by which a compiler finds the precompiled header, and precompiles it when
   * due. Returns none if the header is not ready, as while another job compiles it.
   */
  List<String> optionsFor(List<String> compiler, Build build) throws InterruptedException {
    if (users.getOrDefault(compiler, Set.of()).size() >= USERS_FIRST
        && !begun.containsKey(compiler)) {
      Scratch scratch = new Scratch();
      if (begun.putIfAbsent(compiler, scratch) == null && compile(compiler, build, scratch)) {
        ready.add(compiler);
      } else {
        scratch.close();
      }
    }
    Scratch made = ready.contains(compiler) ? begun.get(compiler) : null;
    return made == null ? List.of() : List.of("-isystem", made.folder.toString());
  }

  /**
   * Precompiles the header into {@code scratch}, and returns whether that worked. A compiler that
   * cannot use the result reads the stub beside it, which includes the real header.
   */
  private static boolean compile(List<String> compiler, Build build, Scratch scratch)
      throws InterruptedException {
    scratch.write(HEADER, "#include_next <" + HEADER + ">\n");
    List<String> command = new ArrayList<>(compiler);
    command.addAll(
        List.of(
            "-x", "c++-header", scratch.write("all.h", "#include <" + HEADER + ">\n").toString()));
    command.addAll(List.of("-o", scratch.folder.resolve(HEADER + ".gch").toString()));
    return build.tryTool(command).filter(Run::succeeded).isPresent();
  }

  @Override
  public void close() {
    begun.values().forEach(Scratch::close);
  }
}
