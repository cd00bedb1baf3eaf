package solve.judge.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.judge.Program;
import solve.judge.language.BuildSettings;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;
import solve.judge.process.Scratch;

/** Keeps some programs until it is closed, so that problems with equal settings share one build. */
public final class Workbench implements AutoCloseable {
  private final List<Scratch> folders = new ArrayList<>();
  private final Map<List<Object>, Program> programs = new HashMap<>();
  private final Map<List<Object>, CompileException> refusals = new HashMap<>();

  Program build(Solution solution, BuildSettings settings)
      throws InterruptedException, CompileException {
    List<Object> key = List.of(solution, settings.key());
    if (refusals.containsKey(key)) {
      throw refusals.get(key);
    }
    try {
      if (!programs.containsKey(key)) {
        programs.put(key, solution.build(settings, newFolder()));
      }
      return programs.get(key).withCommand(settings.command());
    } catch (CompileException e) {
      refusals.put(key, e);
      throw e;
    }
  }

  Scratch newFolder() {
    folders.add(new Scratch());
    return folders.get(folders.size() - 1);
  }

  @Override
  public void close() {
    folders.forEach(Scratch::close);
  }
}
