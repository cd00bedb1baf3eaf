package solve.juggernaut.tour;

import solve.juggernaut.tour.cuts.Cut;

/** A branching decision, which divides a branch into a low side and a high side. */
public sealed interface Split {
  /** Branches on an edge: the walk takes it at most {@code most} times, or more often. */
  record OnEdge(int from, int to, int most) implements Split {}

  /** Branches on a subtour cut: x(δ(S)) ≤ {@code most}, which is even, or ≥ {@code most} + 2. */
  record OnCut(Cut cut, int most) implements Split {}
}
