package solve.judge.cases;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import solve.input.UsageException;
import solve.judge.Comparison;
import solve.judge.Problem;
import solve.view.Words;

/**
 * Finds the cases under some paths, pairs each with its answer and works out its problem.
 *
 * @param chosen serves the cases that name no problem, and rules out the others
 */
public record CaseFinder(
    List<? extends Problem<?>> problems, Optional<? extends Problem<?>> chosen) {
  /** Returns at least one case, each once, in natural order. Answers with no input get a notice. */
  public List<FileCase<?>> find(List<Path> roots, boolean strict, Consumer<String> notices) {
    Map<Path, FileCase<?>> found = new HashMap<>();
    Set<Path> answerFiles = new HashSet<>();
    Map<Path, String> strays = new LinkedHashMap<>();
    Set<Path> paired = new HashSet<>();
    for (Path root : roots) {
      FileTree tree = FileTree.under(root);
      for (Path input : candidates(root, tree)) {
        List<CaseNames.Answer> answers = CaseNames.answersTo(input);
        answers.forEach(answer -> paired.add(FileTree.located(answer.file())));
        if (answers.isEmpty() && CaseNames.isUsualAnswer(input)) {
          strays.put(FileTree.located(input), input.toString());
        }
        if (CaseNames.isUsualInput(input)
            || !answers.isEmpty()
            || tree.unreadable().contains(input)) {
          answers.stream()
              .limit(1)
              .forEach(answer -> answerFiles.add(FileTree.located(answer.file())));
          Optional<? extends Problem<?>> problem = problemOf(input, root);
          // A case that names no problem is allowed what any problem allows.
          Comparison comparison =
              new Comparison(problem.isEmpty() ? problems : List.of(problem.get()));
          if (chosen.isEmpty() || chosen.equals(problem)) {
            FileCase<?> next =
                new FileCase<>(input, answers, problem.orElse(null), comparison, strict);
            found.putIfAbsent(FileTree.located(input), next);
          }
        }
      }
    }
    // out/1.in looks like an input, but may be the answer to in/1.in.
    found.keySet().removeAll(answerFiles);
    strays.keySet().removeAll(paired);
    if (!strays.isEmpty()) {
      notices.accept("no input was found for " + Words.some(List.copyOf(strays.values())));
    }
    if (found.isEmpty()) {
      throw new UsageException(
          "no "
              + chosen.map(problem -> problem.name() + " ").orElse("")
              + "case found in "
              + String.join(", ", roots.stream().map(Path::toString).toList())
              + ": looked for NAME.in, inputK.txt, and in beside out");
    }
    return FileTree.inNaturalOrder(found.values(), one -> one.name);
  }

  /** Kattis keeps what its validators must refuse in folders beside the cases. */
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
   * The problem that the file's name starts with, or else the nearest folder's first word. A chosen
   * problem yields to no folder above the root.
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
