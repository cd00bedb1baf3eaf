package solve;

/**
 * Mutation testing repeats the tests thousands of times, so it asks for a percentage of the runs.
 */
public final class Effort {
  private static final int PERCENT = Integer.getInteger("effort", 100);

  private Effort() {}

  public static int runs(int full) {
    return full * PERCENT / 100;
  }

  public static boolean isFull() {
    return PERCENT >= 100;
  }
}
