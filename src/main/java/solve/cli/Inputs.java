package solve.cli;

import java.util.List;
import java.util.Optional;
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

  <I> Generator<I> generator(Problem<I> chosen, Optional<Integer> size) {
    List<Subtask<I>> all = chosen.subtasks();
    if (subtask.value().isPresent() && all.size() == 1) {
      throw new UsageException(chosen.name() + " has no subtasks");
    }
    if (subtask.or(1) < 1 || subtask.or(1) > all.size()) {
      throw new UsageException("--subtask is " + subtask.or(1) + ", expected 1 to " + all.size());
    }
    Subtask<I> part =
        subtask.value().map(number -> all.get(number - 1)).orElse(Subtask.whole(chosen));
    return new Generator<>(chosen, part, shape.value(), size);
  }
}
