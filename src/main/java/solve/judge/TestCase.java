package solve.judge;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.input.InputException;

/**
 * An input, and the answer that it must get. Each part is worked out when it is first asked for,
 * and kept. A broken case throws then.
 *
 * @param <I> a checked input
 */
public abstract class TestCase<I> {
  public final String name;
  public final Comparison comparison;
  private final @Nullable Problem<I> problem;

  private volatile @Nullable String rejection;
  private @Nullable I input;
  private @Nullable String answer;
  private Referee.@Nullable Game game;
  private @Nullable List<Integer> subtasks;

  /** The {@code problem} is null if nothing names one. */
  protected TestCase(String name, @Nullable Problem<I> problem, Comparison comparison) {
    this.name = name;
    this.problem = problem;
    this.comparison = comparison;
  }

  /** The input as a program gets it. */
  public abstract InputStream open() throws IOException;

  protected abstract I load();

  /** The answer that the user has given with it, if any. */
  public Optional<String> givenAnswer() {
    return Optional.empty();
  }

  /** What is worth knowing about its files. */
  public List<String> remarks() {
    return List.of();
  }

  /** Throws if the case is broken, whatever the program. */
  protected void validate() {
    if (rejection != null) {
      throw new InputException(rejection);
    }
  }

  /** From now on the case is broken, for this reason. */
  public final void reject(String reason) {
    rejection = reason;
  }

  public final Optional<Problem<I>> namedProblem() {
    return Optional.ofNullable(problem);
  }

  /** Its problem, for work that cannot be done without one. */
  public final Problem<I> problem() {
    if (problem == null) {
      throw new InputException("neither its name nor a folder names a problem: pass --problem");
    }
    return problem;
  }

  public final synchronized I input() {
    if (input == null) {
      input = load();
    }
    return input;
  }

  /** The given answer, or else the built-in one. */
  public final synchronized String answer() {
    if (answer == null) {
      answer = givenAnswer().orElseGet(this::ownAnswer);
    }
    return answer;
  }

  private String ownAnswer() {
    String own = problem().answer(input(), UnfinishedException.SEARCH_LIMIT);
    if (!problem().impliedAnswer(input()).orElse(own).equals(own)) {
      throw new InputException("solve's own answer to it is " + own.strip().replace("\n", ": "));
    }
    return own;
  }

  final synchronized Referee.Game game() {
    if (game == null) {
      game = problem().referee().orElseThrow().game(input());
    }
    return game;
  }

  /** The numbers, from 0, of the subtasks that it counts in. */
  public final synchronized List<Integer> subtasks() {
    if (subtasks == null) {
      List<Subtask<I>> all = problem().subtasks();
      subtasks =
          IntStream.range(0, all.size())
              .filter(number -> all.get(number).fits().test(input()))
              .boxed()
              .toList();
    }
    return subtasks;
  }

  /** Frees the large parts, for a caller that goes through many cases once. */
  public final synchronized void forget() {
    input = null;
    answer = null;
    game = null;
  }
}
