package solve.judge.cases;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.Text;

/** Pairs inputs with answers by their names, as judges and editors lay them out. */
final class CaseNames {
  private static final Pattern USUAL_INPUT = Pattern.compile("(?is).*\\.inp?|input[-_]?\\d*\\.txt");
  private static final Pattern USUAL_ANSWER =
      Pattern.compile(
          "(?is).*\\.(out|ans)(\\.?\\d+\\w?)?|(.*\\P{L})?(out|output|ans|answer)[-_.\\d]*\\.txt|\\d+\\.a");
  private static final Pattern INPUT_WORD = Pattern.compile("(?i)(?<!\\p{L})in(p|put)?(?!\\p{L})");
  private static final List<String> ANSWER_WORDS = List.of("ans", "answer", "out", "output");

  /** The most occurrences of "in" in a name to vary. Each gives at least 5 times as many names. */
  private static final int MOST_PLACES = 3;

  /**
   * A name that an input's answer may have.
   *
   * @param isAns whether the name says ans, which beats out: editors keep the last run's output in
   *     out
   */
  record Answer(Path file, boolean isAns, int changes) {}

  private CaseNames() {}

  /** Returns whether a file's name marks it as an input, even if it has no answer file. */
  static boolean isUsualInput(Path file) {
    return USUAL_INPUT.matcher(String.valueOf(file.getFileName())).matches();
  }

  /**
   * Returns whether a file is an answer even with no input: a text with a usual name for one, or in
   * a folder such as out. There it must be a numbered .txt, unless a folder of inputs stands
   * beside.
   */
  static boolean looksLikeAnswer(Path file) {
    String name = String.valueOf(file.getFileName());
    Path folder = FileTree.located(file).resolveSibling("");
    boolean isAmongAnswers =
        ANSWER_WORDS.contains(String.valueOf(folder.getFileName()).toLowerCase(Locale.ROOT))
            && (name.matches("(?i).*\\d.*\\.txt")
                || Stream.of("in", "inp", "input", "In", "Input", "IN", "INPUT")
                    .anyMatch(inputs -> Files.isDirectory(folder.resolveSibling(inputs))));
    return (USUAL_ANSWER.matcher(name).matches()
            || (isAmongAnswers && name.matches("(?i)[^.]+(\\.txt)?")))
        && Text.isText(file);
  }

  /** Returns the existing answer files for an input, the preferred one first. */
  static List<Answer> answersTo(Path input) {
    String name = String.valueOf(input.getFileName());
    List<Answer> answers = new ArrayList<>(List.of(new Answer(input, false, 0)));
    List<MatchResult> places = INPUT_WORD.matcher(name).results().toList();
    for (int place = places.size() - 1;
        place >= Math.max(0, places.size() - MOST_PLACES);
        place--) {
      MatchResult word = places.get(place);
      vary(
          answers,
          word.group(),
          (file, other) ->
              file.resolveSibling(
                  new StringBuilder(String.valueOf(file.getFileName()))
                      .replace(word.start(), word.end(), other)
                      .toString()));
    }
    Path folder = FileTree.located(input).getParent();
    String folderName = folder == null ? "" : String.valueOf(folder.getFileName());
    if (folder != null && INPUT_WORD.matcher(folderName).matches()) {
      vary(
          answers,
          folderName,
          (file, other) -> folder.resolveSibling(other).resolve(file.getFileName()));
    }
    if (name.matches("(?s).*\\d")) {
      answers.add(new Answer(input.resolveSibling(name + ".a"), true, 1)); // Polygon
    }
    return answers.stream()
        .filter(answer -> answer.changes > 0 && isFile(answer.file) && Text.isText(answer.file))
        // sign-out.in is another case, not the answer to sign-in.in.
        .filter(
            answer ->
                !(isUsualInput(answer.file)
                    && Objects.equals(answer.file.getParent(), input.getParent())))
        .sorted(
            Comparator.comparing((Answer answer) -> !answer.isAns).thenComparing(Answer::changes))
        .toList();
  }

  /** Returns whether a path is a file or a dangling link, whose case then counts as broken. */
  private static boolean isFile(Path path) {
    return Files.isRegularFile(path) || (Files.isSymbolicLink(path) && !Files.exists(path));
  }

  /**
   * Adds a variant of each name in {@code answers} for each answer word in place of {@code word}.
   * Unless that is "in" or "input", upper case and capitalised variants are added too.
   */
  private static void vary(
      List<Answer> answers, String word, BiFunction<Path, String, Path> change) {
    for (Answer answer : List.copyOf(answers)) {
      for (String other : ANSWER_WORDS) {
        String capital = other.toUpperCase(Locale.ROOT);

        for (String cased :
            word.matches("in|input")
                ? List.of(other)
                : List.of(capital, capital.charAt(0) + other.substring(1), other)) {
          answers.add(
              new Answer(
                  change.apply(answer.file, cased),
                  answer.isAns || other.startsWith("ans"),
                  answer.changes + 1));
        }
      }
    }
  }
}
