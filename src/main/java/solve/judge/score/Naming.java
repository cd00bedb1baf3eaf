package solve.judge.score;

import java.util.List;
import solve.judge.Problem;
import solve.judge.language.SourceFile;

/** Whether a path names this problem, none, or only another. Sources are tried in this order. */
enum Naming {
  THIS,
  NONE,
  ANOTHER;

  static Naming of(String path, Problem<?> problem, List<? extends Problem<?>> known) {
    if (problem.isNamedIn(path)) {
      return THIS;
    }
    return known.stream().anyMatch(other -> other.isNamedIn(path)) ? ANOTHER : NONE;
  }

  /** Whether a source is named main, in any letter case. */
  static boolean isMain(String path) {
    return SourceFile.properName(path).matches("(?is)(.*/)?main\\.[^./]+");
  }
}
