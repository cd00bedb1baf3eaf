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

  /** Makes a case. The {@code problem} is null if neither its path nor an option names one. */
  protected TestCase(String name, @Nullable Problem<I> problem, Comparison comparison) {
    this.name = name;
    this.problem = problem;
    this.comparison = comparison;
  }

  /** Opens the input's bytes, as a program gets them on standard input. */
  public abstract InputStream open() throws IOException;

  protected abstract I load();

  /** Returns the expected answer that the user has supplied with this case, if any. */
  public Optional<String> givenAnswer() {
    return Optional.empty();
  }

  /** Returns notes for the user about this case's files. */
  public List<String> remarks() {
    return List.of();
  }

  /** Throws if the case is broken, whatever the program. */
  protected void validate() {
    if (rejection != null) {
      throw new InputException(rejection);
    }
  }

  /** Marks the case as broken, so that {@link #validate} throws with this reason. */
  public final void reject(String reason) {
    rejection = reason;
  }

  public final Optional<Problem<I>> namedProblem() {
    return Optional.ofNullable(problem);
  }

  /** Returns this case's problem. Throws {@link InputException} if the case names none. */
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

  /** Returns the answer that the user has supplied, or else the built-in solver's. */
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

  /** Returns the indices, from 0, of the subtasks that this case counts in. */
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

  /** Drops the cached input, answer and game, for a caller that goes through many cases once. */
  public final synchronized void forget() {
    input = null;
    answer = null;
    game = null;
  }
}
