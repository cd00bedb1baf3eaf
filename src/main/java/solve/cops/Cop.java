package solve.cops;

/** The side of the game that the {@link Grader} judges. */
interface Cop {
  /** Her next corner, now that the robber stands on {@code robber}. */
  int nextMove(int robber);
}
