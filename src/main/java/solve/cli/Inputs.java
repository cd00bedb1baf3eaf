package solve.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import solve.input.UsageException;
import solve.judge.Problem;
import solve.judge.Shape;
import solve.judge.Subtask;
import solve.judge.cases.Generator;

/** The arguments that choose which inputs are generated. */
final class Inputs {
  final Argument<CliProblem<?>> problem;
  final Argument<Integer> subtask;
  private final Argument<String> shape;

  Inputs(Subcommand command, List<CliProblem<?>> problems) {
    problem = command.add(Subcommand.problemParameter(problems).type(CliProblem.class));
    Iterable<String> shapes =
        () ->
            problems.stream()
                .flatMap(any -> any.shapes().stream())
                .map(Shape::name)
                .distinct()
                .iterator();
    shape =
        command.add(
            OptionSpec.builder("--shape")
                .paramLabel("NAME")
                .type(String.class)
                .completionCandidates(shapes)
                .description("One of the shapes that solve gen --help lists (default: any)."));
    subtask = command.option("--subtask", "K", Integer.class, "Keep to the inputs of one subtask.");
  }

  <I> Generator<I> generator(Problem<I> chosen, @Nullable Integer size) {
    Integer number = subtask.orNull();
    List<Subtask<I>> all = number == null ? List.of() : chosen.subtasks();
    if (number != null && (all.size() == 1 || number < 1 || number > all.size())) {
      throw new UsageException(
          all.size() == 1
              ? chosen.name() + " has no subtasks"
              : "--subtask is " + number + ", expected 1 to " + all.size());
    }
    return new Generator<>(
        chosen, number == null ? Subtask.whole(chosen) : all.get(number - 1), shape.orNull(), size);
  }
}
