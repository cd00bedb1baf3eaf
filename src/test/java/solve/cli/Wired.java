package solve.cli;

import solve.judge.Problem;

/** Lends the wired-up problems to the tests of other packages. */
public final class Wired {
  private Wired() {}

  public static Problem<?> problem(String name) {
    return Problems.named(name);
  }
}
