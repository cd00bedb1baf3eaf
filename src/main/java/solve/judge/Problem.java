package solve.judge;

import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.InputReader;
import solve.judge.process.Limits;
import solve.view.Words;

/**
 * What judging needs to know of a problem.
 *
 * @param <I> a checked input
 */
public interface Problem<I> {

  /** Returns the problem's name, which is also that of its command and its sample folders. */
  String name();

  /**
   * The facts about a problem that its contest has fixed.
   *
   * @param name what the contest calls the problem; files and folders may bear that name too
   * @param titles the problem's titles, which a student's path may bear
   * @param isOnBaekjoon whether the judge is Baekjoon, whose Java rules are stricter than solve's
   * @param limits the time and memory limits for a solution in C++
   */
  record Contest(
      String name, List<String> titles, boolean isOnBaekjoon, Limits limits, Sizes sizes) {}

  Contest contest();

  /**
   * Returns whether a path names the problem. A name in Latin letters must be a whole word, as in
   * hw/Main18428.java. The words of a title may have any separator, or none.
   */
  default boolean isNamedIn(String path) {
    String words = path.replaceAll("(?<=[a-z])(?=[A-Z])|(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)", " ");
    String text =
        Normalizer.normalize(words + " " + path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    return Stream.concat(Stream.of(name(), contest().name()), contest().titles().stream())
        .map(
            name ->
                name.matches("\\w+")
                    ? "(?<![a-z0-9])" + name + "(?![a-z0-9])"
                    : name.replace(" ", "\\P{L}*"))
        .anyMatch(pattern -> Pattern.compile(pattern).matcher(text).find());
  }

  /** Returns the subtasks, whose points add up to 100. */
  default List<Subtask<I>> subtasks() {
    return List.of(Subtask.whole(this));
  }

  /** Returns whether a wrong output still earns a subtask's partial points. */
  default boolean isPartial(String output) {
    return false;
  }

  /** Returns the referee if a submission holds functions, or empty if it is a whole program. */
  default Optional<Referee<I>> referee() {
    return Optional.empty();
  }

  /** Returns the built-in cases by name, small ones first. They are the same on every run. */
  Map<String, Supplier<I>> suite();

  /** Reads a whole input, or throws {@link solve.input.InputException}. */
  I read(InputReader in);

  /** Writes the input to {@code out} in the judge's exact layout, in pieces. */
  void write(I input, Consumer<String> out);

  default String write(I input) {
    return Words.joined(out -> write(input, out));
  }

  /** Returns the plain answer. Throws {@link UnfinishedException} if a search runs out of time. */
  String answer(I input, Duration timeLimit);

  /** Returns the answer if the input itself says what it must be, and so needs no answer file. */
  default Optional<String> impliedAnswer(I input) {
    return Optional.empty();
  }

  /** Returns whether an answer is right too, although it is not the one that solve gives. */
  default boolean isAlsoRight(I input, String answer) {
    return false;
  }

  /** Returns a text that explains why the answer to a small input is right. */
  String explain(I input);

  /**
   * Returns whether a line of output, counted from 1, is a reason for the line above it. Each
   * program words a reason in its own way, so it is not compared.
   */
  default boolean isReason(long number, String above) {
    return false;
  }

  /** Returns the input's size, N. */
  int size(I input);

  List<Shape<I>> shapes();

  /** Returns simpler inputs that the judge could also give, the biggest reductions first. */
  Stream<I> simpler(I input);

  /** Returns a measure of the input's complexity. Each shrinking step lowers it, so that ends. */
  long weight(I input);
}
