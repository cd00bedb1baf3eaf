package solve.judge;

import java.util.Random;
import java.util.function.IntUnaryOperator;
import solve.view.Words;

/**
 * A kind of input that can be generated.
 *
 * @param sizeFor maps an N to the smallest N, no less than it, at which the shape fits its name
 */
public record Shape<I>(String name, IntUnaryOperator sizeFor, Maker<I> maker) {
  /**
   * Makes an input with the given N. It may call only those methods of {@link Random} whose results
   * the specification fixes, so that a seed means the same on every JDK.
   */
  public interface Maker<I> {
    I make(int size, Random random);
  }

  /** Names a shape after a constant: NEAR_MISS is near-miss. */
  public Shape(Enum<?> constant, IntUnaryOperator sizeFor, Maker<I> maker) {
    this(Words.dashed(constant), sizeFor, maker);
  }
}
