package solve.judge.score;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.InputReader;
import solve.input.Text;
import solve.judge.Problem;
import solve.judge.language.Language;
import solve.judge.language.OwnFiles;
import solve.judge.students.HandIn;

/** Finds a student's files that may hold a program for a problem, but that solve cannot try. */
record UnreadWork(HandIn handIn, Problem<?> problem, List<? extends Problem<?>> known) {
  /** Whether a file is a .txt, or has no ending, and its own name names the problem. */
  static boolean isNamedText(String path, Problem<?> problem) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return (isTxt(name) || !name.matches("(?s).*\\.\\S.*"))
        && !OwnFiles.isCode(name)
        && problem.isNamedIn(name);
  }

  private static boolean isTxt(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".txt");
  }

  /** Returns the paths of the unread work, given those of the student's own tried programs. */
  List<String> beside(List<String> programs) {
    return handIn.ownFiles().stream()
        .filter(path -> Naming.of(path, problem, known) != Naming.ANOTHER && counts(path, programs))
        .toList();
  }

  private boolean counts(String path, List<String> programs) {
    Optional<Language> language = Language.of(path);
    if (language.isPresent()) {
      return !language.get().isTakenBy(problem) && (programs.isEmpty() || problem.isNamedIn(path));
    }
    if (path.toLowerCase(Locale.ROOT).endsWith(".jar")
        && handIn.ownFiles().stream()
            .anyMatch(other -> Language.of(other).filter(Language::isOnJvm).isPresent())) {
      return false;
    }
    return OwnFiles.isUnreadWork(path)
        || (isNamedText(path, problem)
            && programs.stream().noneMatch(problem::isNamedIn)
            && (isTxt(path) || Text.isText(handIn.copyOf(path)))
            && !isInput(handIn.copyOf(path)));
  }

  private boolean isInput(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      problem.read(new InputReader(in, /* strict= */ false));
      return true;
    } catch (InputException noInput) {
      return false;
    } catch (IOException e) {
      throw new FileException("read in the temporary folder", e);
    }
  }
}
