package solve.cops;

/** Who wins on a map, with the proof. */
public sealed interface Outcome {
  /** What {@link CopStrategy#start} returns: her best corner, or -1. */
  int start();

  /**
   * The cop wins.
   *
   * @param moves the fewest moves that she can guarantee
   * @param chase her best play, up to the capture
   */
  record Capture(int moves, Chase chase) implements Outcome {
    @Override
    public int start() {
      return chase.cop().get(0);
    }
  }

  /**
   * The robber escapes.
   *
   * @param robber a robber whom no cop catches; on a corner with no alley, he stays
   */
  record Escape(Robber robber) implements Outcome {
    @Override
    public int start() {
      return -1;
    }
  }
}
