package solve.judge;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import solve.text.InputException;

/**
 * Makes a problem's inputs from seeds. Shapes may call only those methods of {@link Random} whose
 * results its specification fixes, so that a seed means the same on every JDK.
 *
 * @param shapes the kinds of input, by name
 * @param minSize the judge's smallest N
 * @param judgeSize the judge's largest N
 * @param maxSize the largest N that solve takes
 */
public record Generator<I>(List<Shape<I>> shapes, int minSize, int judgeSize, int maxSize) {
  /** Generated inputs are solved in an instant; this only keeps a bug from hanging a run. */
  static final Duration TIME_LIMIT = Duration.ofMinutes(1);

  /** A shape of this name is as large as the judge allows, unless a size is asked for. */
  private static final String MAXIMUM = "maximum";

  /** Most mistakes show within this many sizes of the smallest, so a series stays there long. */
  private static final int SMALL_SIZES = 14;

  /** Makes an input of one shape, with the given N. */
  public interface Maker<I> {
    I make(int size, Random random);
  }

  /** A kind of input. */
  public record Shape<I>(String name, Maker<I> maker) {
    /** Names a shape after a constant: NEAR_MISS is near-miss. */
    public Shape(Enum<?> constant, Maker<I> maker) {
      this(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'), maker);
    }
  }

  /** An input, and what it was made as. */
  public record Drawn<I>(I input, String shape, int size) {}

  public List<String> shapeNames() {
    return shapes.stream().map(Shape::name).toList();
  }

  /** One input. The seed picks the shape and the size where they are not given. */
  public I single(long seed, @Nullable String shape, @Nullable Integer size) {
    Random random = random(seed, 0);
    Shape<I> chosen = shape == null ? shapes.get(random.nextInt(shapes.size())) : named(shape);
    int anySize = chosen.name().equals(MAXIMUM) ? judgeSize : sizeAt(random.nextDouble());
    return chosen.maker().make(size == null ? anySize : checked(size), random);
  }

  /**
   * Number {@code index} of {@code count} inputs. Where they are not given, the shapes take turns
   * and the sizes grow from the judge's smallest to its largest.
   */
  public Drawn<I> inSeries(
      long seed, int index, int count, @Nullable String shape, @Nullable Integer size) {
    Shape<I> chosen = shape == null ? shapes.get(index % shapes.size()) : named(shape);
    int firstLargest = count - Math.max(1, Math.min(shapes.size(), count / 10));
    int growing = index >= firstLargest ? judgeSize : sizeAt((double) index / firstLargest);
    int chosenSize = size == null ? growing : checked(size);
    return new Drawn<>(
        chosen.maker().make(chosenSize, random(seed, index)), chosen.name(), chosenSize);
  }

  /** Creeps through the small sizes in the first two thirds, then climbs steeply. */
  private int sizeAt(double progress) {
    int range = judgeSize - minSize;
    double creep = Math.min(range, SMALL_SIZES) * Math.min(1, 1.5 * progress);
    double climb = StrictMath.pow(range + 1, progress * progress * progress) - 1;
    return minSize + (int) Math.round(Math.max(creep, climb));
  }

  private Shape<I> named(String name) {
    int index = shapeNames().indexOf(name);
    if (index < 0) {
      throw new InputException(
          "--shape is '" + name + "', expected one of " + String.join(", ", shapeNames()));
    }
    return shapes.get(index);
  }

  private int checked(int size) {
    if (size < minSize || size > maxSize) {
      throw new InputException("--size is " + size + ", expected " + minSize + " to " + maxSize);
    }
    return size;
  }

  /** Scrambles the seed, since near seeds make {@link Random} start with near numbers. */
  private static Random random(long seed, int index) {
    long mixed = seed * 0x9E3779B97F4A7C15L + index;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return new Random(mixed ^ (mixed >>> 31));
  }
}
