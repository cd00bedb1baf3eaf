package solve.judge.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import solve.judge.Comparison;
import solve.judge.Problem;
import solve.judge.TestCase;

/** A case that solve has made, and answers itself. */
public final class GeneratedCase<I> extends TestCase<I> {
  private final Supplier<I> maker;

  public GeneratedCase(String name, Problem<I> problem, Supplier<I> maker) {
    super(name, problem, new Comparison(List.of(problem)));
    this.maker = maker;
  }

  /** Returns the built-in suite's cases, under names that keep their order and name the problem. */
  public static <I> List<TestCase<I>> suite(Problem<I> problem) {
    List<TestCase<I>> cases = new ArrayList<>();
    for (Map.Entry<String, Supplier<I>> named : problem.suite().entrySet()) {
      String name =
          String.format(
              Locale.ROOT, "%s-%03d-%s", problem.name(), cases.size() + 1, named.getKey());
      cases.add(new GeneratedCase<>(name, problem, named.getValue()));
    }
    return cases;
  }

  @Override
  public InputStream open() {
    return new ByteArrayInputStream(problem().write(input()).getBytes(UTF_8));
  }

  @Override
  protected I load() {
    return maker.get();
  }
}
