package solve.judge.language;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solve.input.InputException;
import solve.judge.Program;
import solve.judge.process.Scratch;

/** Caches one student's builds until it is closed, so that sources and problems share them. */
public final class Workbench implements AutoCloseable {
  /** The result of one build: either a program, or the exception that refused the source. */
  record Built(Optional<Program> program, Optional<Exception> refusal, Usage usage) {
    boolean isHelper() {
      return refusal.orElse(null) instanceof CompileException fault && !fault.isProgram;
    }

    /** Whether this build's compile errors are a non-empty proper subset of the other build's. */
    boolean hasFewerErrorsThan(Built other) {
      return !errors().isEmpty()
          && other.errors().containsAll(errors())
          && !errors().containsAll(other.errors());
    }

    private List<String> errors() {
      return refusal.orElse(null) instanceof CompileException fault ? fault.errors() : List.of();
    }

    Program get(BuildSettings settings) throws CompileException {
      if (refusal.orElse(null) instanceof CompileException fault) {
        throw fault;
      }
      return program
          .orElseThrow(() -> (InputException) refusal.orElseThrow())
          .withCommand(settings.command());
    }
  }

  private final List<Scratch> folders = new ArrayList<>();
  private final Map<List<Object>, Built> builds = new HashMap<>();
  private final ObjectCache objects = new ObjectCache();

  Built build(Solution solution, BuildSettings settings, Way way) throws InterruptedException {
    List<Object> key = List.of(solution, settings.key(), way);
    Built built = builds.get(key);
    if (built == null) {
      Usage usage = new Usage();
      try {
        Program program =
            solution instanceof SourceFile source
                ? source.build(settings, newFolder(), way, usage, objects)
                : solution.build(settings, newFolder());
        built = new Built(Optional.of(program), Optional.empty(), usage);
      } catch (CompileException | InputException e) {
        built = new Built(Optional.empty(), Optional.of(e), usage);
      }
      builds.put(key, built);
    }
    return built;
  }

  public Scratch newFolder() {
    folders.add(new Scratch());
    return folders.get(folders.size() - 1);
  }

  @Override
  public void close() {
    folders.forEach(Scratch::close);
  }
}
