/** The floor for any Java program: starts the JVM and ends. */
public final class Empty {
  private Empty() {}

  public static void main(String[] args) {}
}
