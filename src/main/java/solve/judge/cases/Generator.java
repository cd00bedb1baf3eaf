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
 * @param shape the only one to make, or none for all in turn
 * @param size the N of every input, or none for the judge's whole range
 */
public record Generator<I>(
    Problem<I> problem, Subtask<I> subtask, Optional<String> shape, Optional<Integer> size) {
  /** Most mistakes show within this many sizes of the smallest, so a series stays there long. */
  private static final int SMALL_SIZES = 14;

  /** A shape that needs a size this much larger waits for a later turn. */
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

  /** One input. The seed picks the shape and the size where they are not given. */
  public TestCase<I> single(long seed) {
    Random random = random(seed, 0);
    List<Shape<I>> shapes = shapes();
    Shape<I> chosen = shape.isEmpty() ? shapes.get(random.nextInt(shapes.size())) : shapes.get(0);
    return make(chosen, sizeAt(random.nextDouble()), random);
  }

  /**
   * Number {@code index} of {@code count} inputs. Where they are not given, the shapes take turns
   * and the sizes grow from the judge's smallest to its largest.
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

  /** Creeps through the small sizes in the first two thirds, then climbs steeply. */
  private int sizeAt(double progress) {
    int range = subtask.sizes().judge() - subtask.sizes().least();
    double creep = Math.min(range, SMALL_SIZES) * Math.min(1, 1.5 * progress);
    double climb = StrictMath.pow(range + 1, progress * progress * progress) - 1;
    return subtask.sizes().least() + (int) Math.round(Math.max(creep, climb));
  }

  /** Scrambles the seed, since near seeds make {@link Random} start with near numbers. */
  private static Random random(long seed, int index) {
    long mixed = seed * 0x9E3779B97F4A7C15L + index;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return new Random(mixed ^ (mixed >>> 31));
  }
}
