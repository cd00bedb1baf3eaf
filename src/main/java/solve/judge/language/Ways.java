package solve.judge.language;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import solve.input.InputException;
import solve.judge.Program;

/**
 * The programs that one solution can be built into, likeliest first. Outside a class there is one.
 *
 * <p>The first build sees all of the student's files. Each build leads to further ways, which hide
 * one of the replaceable files that it used. Suppose that some set of files makes the program
 * right. A build that falls short has used a file outside that set, so one of its further ways
 * hides only files outside the set too. The search therefore reaches the right program, whatever
 * lies beside it. Only {@link OtherHeaders} leaves out some ways, after one that changed nothing.
 */
public final class Ways {
  private static final int MOST_WAYS = 100;

  private final Workbench bench;
  private final Solution solution;
  private final BuildSettings settings;
  private final Queue<Way> untried = new ArrayDeque<>(List.of(Way.NEAREST));
  private final Set<Way> known = new HashSet<>(untried);
  private final List<Workbench.Built> refused = new ArrayList<>();
  private Way way = Way.NEAREST;
  private Usage usage = new Usage();
  private int tried;
  private boolean owesAlone;
  private boolean isIncomplete;

  public Ways(Workbench bench, Solution solution, BuildSettings settings) {
    this.bench = bench;
    this.solution = solution;
    this.settings = settings;
  }

  /** Returns the first program that builds, or throws a compile error if none does. */
  public Program first() throws InterruptedException, CompileException {
    Workbench.Built nearest = build(untried.remove());
    if (nearest.program().isPresent() || nearest.isHelper()) {
      return nearest.get(settings);
    }
    Optional<Program> other = next();
    if (other.isPresent()) {
      return other.get();
    }
    if (whyIncomplete().isPresent()) {
      throw whyIncomplete().get();
    }
    // An error that vanishes with one of the student's other files is not the source's own.
    return refused.stream()
        .reduce(nearest, (best, next) -> next.hasFewerErrorsThan(best) ? next : best)
        .get(settings);
  }

  /** Returns the next program that builds, or empty after the last that is tried. */
  public Optional<Program> next() throws InterruptedException {
    while (solution.isInClass()) {
      addFurtherWays();
      boolean goesOn = !untried.isEmpty() && tried < MOST_WAYS;
      if (!goesOn && !owesAlone) {
        break;
      }
      Optional<Program> program = build(goesOn ? untried.remove() : Way.ALONE).program();
      if (program.isPresent() && !usage.isRepeat) {
        return Optional.of(program.get().withCommand(settings.command()));
      }
    }
    return Optional.empty();
  }

  /** Returns why the search gave up, if {@link #next} has ended with some ways still untried. */
  public Optional<InputException> whyIncomplete() {
    return isIncomplete || !untried.isEmpty()
        ? Optional.of(
            new InputException(
                "the ways to combine it with the other files are too many to try; remove the old copies"))
        : Optional.empty();
  }

  private Workbench.Built build(Way chosen) throws InterruptedException {
    Workbench.Built built = bench.build(solution, settings, chosen);
    way = chosen;
    usage = built.usage();
    tried++;
    if (built.program().isEmpty()) {
      refused.add(built);
    }
    owesAlone &= !chosen.isAlone();
    return built;
  }

  private void addFurtherWays() throws InterruptedException {
    List<Way> further = new ArrayList<>(usage.furtherWays.run());
    further.addAll(
        way.withoutEach(
            Stream.concat(usage.replaceable.stream(), usage.optional.get().stream()).toList()));
    further.stream().filter(known::add).forEach(untried::add);
    isIncomplete |= usage.isIncomplete;
    owesAlone |= usage.mayDoWithout && !usage.files.isEmpty() && known.add(Way.ALONE);
  }

  /**
   * Returns the student's other files that the latest program is made from.
   *
   * @param retrial repeats one of the program's runs, in which a script shows what it imports
   */
  public List<String> otherFiles(Program.Retrial retrial) throws InterruptedException {
    usage.tracer.trace(retrial);
    return List.copyOf(usage.files);
  }

  /** Returns solve's arguments for the latest program; empty if it depends on a choice of files. */
  public Optional<List<String>> arguments() {
    return solution.isInClass() && !(way.equals(Way.NEAREST) && usage.files.isEmpty())
        ? Optional.empty()
        : Optional.of(solution.arguments(settings.encoding()));
  }
}
