package solve.cops.team;

import java.util.function.BooleanSupplier;

/** The time and memory limits of a search. A check that fails throws {@link Exhausted}. */
public record Budget(BooleanSupplier keepGoing) {
  public static final Budget UNLIMITED = new Budget(() -> true);

  private static final double MIB = 1 << 20;

  /** Thrown when a search reaches a limit. The message says which. */
  public static final class Exhausted extends RuntimeException {
    public final boolean ofMemory;

    public Exhausted(String message, boolean ofMemory) {
      super(message);
      this.ofMemory = ofMemory;
    }

    /** Returns a copy whose message begins with {@code known}, the result reached so far. */
    public Exhausted after(String known) {
      return new Exhausted(known + ": " + getMessage(), ofMemory);
    }
  }

  void checkTime() {
    if (!keepGoing.getAsBoolean()) {
      throw new Exhausted("the time ran out", false);
    }
  }

  /** Throws unless {@code bytes} fit the heap and {@code longestTable} entries fit one array. */
  public static void checkMemory(int cops, int vertices, double bytes, double longestTable) {
    if (bytes < MIB) { // A game this small is begun without asking the size of the heap.
      return;
    }
    // The collector needs room too.
    double needed = Math.ceil(1.1 * bytes / MIB + 48);
    long heap = (long) (Runtime.getRuntime().maxMemory() / MIB);
    boolean fitsAnArray = longestTable < Integer.MAX_VALUE - 8;
    if (needed > heap || !fitsAnArray) {
      String amount = needed < 1e12 ? Long.toString((long) needed) : "over 10^12";
      String limit =
          fitsAnArray
              ? "but the heap has " + heap
              : "which is more than any heap can give to one table";
      throw new Exhausted(
          cops + " cops on " + vertices + " corners need " + amount + " MiB of memory, " + limit,
          true);
    }
  }
}
