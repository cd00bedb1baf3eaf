package solve.judge.cases;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import solve.input.UsageException;
import solve.judge.Comparison;
import solve.judge.Problem;
import solve.view.Words;

/**
 * Finds the cases under some paths, pairs each with its answer and works out its problem.
 *
 * @param chosen the problem of the cases that name none; other problems' cases are left out
 */
public record CaseFinder(
    List<? extends Problem<?>> problems, Optional<? extends Problem<?>> chosen) {
  /**
   * The cases and stray answer files under the paths. Each list is in natural order.
   *
   * @param cases at least one, and each once
   * @param orphans the answer files that belong to no input
   * @param leftOut how many cases are of another problem than the chosen one
   */
  public record Found(List<FileCase<?>> cases, List<FileCase<?>> orphans, int leftOut) {
    /** Returns a message that names the answer files with no input. */
    public String orphanNotice() {
      return "no input was found for " + Words.some(orphans.stream().map(one -> one.name).toList());
    }
  }

  /** Returns the cases under the roots. Throws a {@link UsageException} if there is none. */
  public Found find(List<Path> roots, boolean strict) {
    Map<Path, FileCase<?>> inputs = new HashMap<>();
    Set<Path> answerFiles = new HashSet<>();
    Map<Path, FileCase<?>> orphans = new HashMap<>();
    Set<Path> paired = new HashSet<>();
    for (Path root : roots) {
      FileTree tree = FileTree.under(root);
      for (Path file : candidates(root, tree)) {
        List<CaseNames.Answer> answers = CaseNames.answersTo(file);
        answers.forEach(answer -> paired.add(FileTree.located(answer.file())));
        answers.stream()
            .limit(1)
            .forEach(answer -> answerFiles.add(FileTree.located(answer.file())));
        boolean isInput =
            CaseNames.isUsualInput(file) || !answers.isEmpty() || tree.unreadable().contains(file);
        if (isInput || CaseNames.looksLikeAnswer(file)) {
          Optional<? extends Problem<?>> problem = problemOf(file, root);
          // A case that names no problem is allowed what any problem allows.
          Comparison comparison =
              new Comparison(problem.isEmpty() ? problems : List.of(problem.get()));
          (isInput ? inputs : orphans)
              .putIfAbsent(
                  FileTree.located(file),
                  new FileCase<>(file, answers, problem.orElse(null), comparison, strict));
        }
      }
    }
    // out/1.in looks like an input, but may be the answer to in/1.in.
    inputs.keySet().removeAll(answerFiles);
    orphans.keySet().removeAll(paired);
    List<FileCase<?>> cases = ofChosenProblem(inputs.values());
    Found found = new Found(cases, ofChosenProblem(orphans.values()), inputs.size() - cases.size());
    if (cases.isEmpty()) {
      throw new UsageException(
          "no "
              + chosen.map(problem -> problem.name() + " ").orElse("")
              + "case found in "
              + String.join(", ", roots.stream().map(Path::toString).toList())
              + ": looked for NAME.in, inputK.txt, and in beside out"
              + (found.orphans.isEmpty() ? "" : "; " + found.orphanNotice()));
    }
    return found;
  }

  private List<FileCase<?>> ofChosenProblem(Collection<FileCase<?>> all) {
    return FileTree.inNaturalOrder(
        all.stream().filter(one -> chosen.isEmpty() || chosen.equals(one.namedProblem())).toList(),
        one -> one.name);
  }

  /** Returns the tree's paths, less Kattis's folders of invalid inputs and outputs. */
  private static List<Path> candidates(Path root, FileTree tree) {
    return Stream.concat(tree.files().stream(), tree.unreadable().stream())
        .filter(
            file ->
                !root.relativize(file)
                    .toString()
                    .matches("(?s)(.*[/\\\\])?invalid_(in|out)puts?[/\\\\].*"))
        .toList();
  }

  /**
   * Returns the problem that the file's name starts with, or else the nearest folder's first word,
   * or else the chosen problem. If one is chosen, folders above the root are ignored.
   */
  private Optional<? extends Problem<?>> problemOf(Path input, Path root) {
    Path path = FileTree.located(input);
    if (chosen.isPresent()) {
      path =
          path.subpath(Math.max(0, FileTree.located(root).getNameCount() - 1), path.getNameCount());
    }
    for (int part = path.getNameCount() - 1; part >= 0; part--) {
      String name = path.getName(part).toString().toLowerCase(Locale.ROOT);
      for (Problem<?> problem : problems) {
        String rest = part == path.getNameCount() - 1 ? ".*" : "(\\P{L}.*)?";
        if (name.matches(
            "(?s)("
                + problem.name()
                + "|"
                + problem.contest().name()
                + "(?!(?<=\\d)\\d))"
                + rest)) {
          return Optional.of(problem);
        }
      }
    }
    return chosen;
  }
}
