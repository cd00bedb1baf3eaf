package solve.juggernaut.tour.cuts;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two or more disjoint, non-empty sets of vertices in order, which leave out some vertex. A {@link
 * Cut} moves a gate through the gaps between them at an even pace. A tooth of two parts is a
 * domino.
 */
public final class Tooth {
  private final List<BitSet> parts;

  Tooth(List<BitSet> parts) {
    this.parts = parts;
  }

  /** Returns the tooth's vertex sets, in order. The caller must not change them. */
  public List<BitSet> parts() {
    return parts;
  }

  boolean isValid(int vertices) {
    int sum = 0;
    for (BitSet part : parts) {
      sum += part.isEmpty() ? vertices : part.cardinality();
    }
    return parts.size() > 1 && sum < vertices && sum == vertices().cardinality();
  }

  int gaps() {
    return parts.size() - 1;
  }

  /** Returns the most of a cut's {@code moments} that the gate stays between the same two parts. */
  int longestGap(int moments) {
    return (moments + gaps() - 1) / gaps();
  }

  /** Returns a mask of the moments (bit 0 is the last) when the gate is past a part, from 1. */
  long beforeGate(int part, int moments) {
    return ((1L << moments) - 1) >>> (((part - 1) * moments + gaps() - 1) / gaps());
  }

  public BitSet vertices() {
    BitSet all = new BitSet();
    for (BitSet part : parts) {
      all.or(part);
    }
    return all;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tooth tooth && parts.equals(tooth.parts);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }
}
