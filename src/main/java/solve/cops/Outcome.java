package solve.cops;

/** Who wins on a map, with the proof. */
public sealed interface Outcome {
  /** Returns the cop's best starting corner, or -1 if the robber escapes. */
  int start();

  /**
   * The outcome in which the cop wins.
   *
   * @param moves the fewest moves in which the cop is sure to catch the robber
   * @param chase a game in which the cop plays her best, up to the capture
   */
  record Capture(int moves, Chase chase) implements Outcome {
    @Override
    public int start() {
      return chase.cop().get(0);
    }
  }

  /**
   * The outcome in which the robber escapes.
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
