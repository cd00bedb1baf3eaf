package solve.judge.cases;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import solve.input.UsageException;
import solve.judge.Problem;
import solve.judge.Shape;
import solve.judge.Sizes;
import solve.judge.Subtask;
import solve.judge.TestCase;

/**
 * Makes a subtask's inputs from seeds.
 *
 * @param shape the name of the only shape to make, or empty for all in turn
 * @param size the N of every input, or empty for the judge's whole range
 */
public record Generator<I>(
    Problem<I> problem, Subtask<I> subtask, Optional<String> shape, Optional<Integer> size) {
  /** How far above the smallest N a series grows slowly, since most mistakes show at such sizes. */
  private static final int SMALL_SIZES = 14;

  /** A series skips a shape while the shape needs an N more than this far above the current one. */
  private static final int SIZE_SLACK = 2;

  /** Refuses a shape or a size that the subtask does not have. */
  public Generator {
    List<String> names = subtask.shapes().stream().map(Shape::name).toList();
    if (shape.isPresent() && !names.contains(shape.get())) {
      throw new UsageException(
          "--shape is '" + shape.get() + "', expected one of " + String.join(", ", names));
    }
    Sizes sizes = subtask.sizes();
    if (size.isPresent() && (size.get() < sizes.least() || size.get() > sizes.most())) {
      throw new UsageException(
          "--size is " + size.get() + ", expected " + sizes.least() + " to " + sizes.most());
    }
  }

  /** Returns one case. The seed picks the shape and the size where they are not given. */
  public TestCase<I> single(long seed) {
    Random random = random(seed, 0);
    List<Shape<I>> shapes = shapes();
    Shape<I> chosen = shape.isEmpty() ? shapes.get(random.nextInt(shapes.size())) : shapes.get(0);
    return make(chosen, sizeAt(random.nextDouble()), random);
  }

  /**
   * Returns case {@code index} of a series of {@code count}. Where they are not given, the shapes
   * take turns and the sizes grow from the judge's smallest to its largest.
   */
  public TestCase<I> inSeries(long seed, int index, int count) {
    List<Shape<I>> shapes = shapes();
    int firstLargest = count - Math.max(1, Math.min(shapes.size(), count / 10));
    int growing =
        index >= firstLargest ? subtask.sizes().judge() : sizeAt((double) index / firstLargest);
    List<Shape<I>> fitting =
        shapes.stream()
            .filter(
                any ->
                    size.isPresent() || any.sizeFor().applyAsInt(growing) <= growing + SIZE_SLACK)
            .toList();
    List<Shape<I>> turns = fitting.isEmpty() ? shapes : fitting;
    return make(turns.get(index % turns.size()), growing, random(seed, index));
  }

  private List<Shape<I>> shapes() {
    return subtask.shapes().stream()
        .filter(any -> shape.orElse(any.name()).equals(any.name()))
        .toList();
  }

  private TestCase<I> make(Shape<I> chosen, int anySize, Random random) {
    I input = chosen.maker().make(size.orElse(chosen.sizeFor().applyAsInt(anySize)), random);
    if (!subtask.fits().test(input)) {
      throw new UsageException(
          "--size is " + problem.size(input) + ", but that subtask has no input of that size");
    }
    String name = "shape " + chosen.name() + ", N = " + problem.size(input);
    return new GeneratedCase<>(name, problem, () -> input);
  }

  /** Returns N at {@code progress} (0 to 1) of a series: small for two thirds, then rising fast. */
  private int sizeAt(double progress) {
    int range = subtask.sizes().judge() - subtask.sizes().least();
    double creep = Math.min(range, SMALL_SIZES) * Math.min(1, 1.5 * progress);
    double climb = StrictMath.pow(range + 1, progress * progress * progress) - 1;
    return subtask.sizes().least() + (int) Math.round(Math.max(creep, climb));
  }

  /** Returns a {@link Random} with a scrambled seed, since near seeds start with near numbers. */
  private static Random random(long seed, int index) {
    long mixed = seed * 0x9E3779B97F4A7C15L + index;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return new Random(mixed ^ (mixed >>> 31));
  }
}
