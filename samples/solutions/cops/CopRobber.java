/**
 * A wrong solution, for stress to catch: it always starts on corner 0, and waits for the robber.
 */
public final class CopRobber {
  private boolean[][] alley = {};
  private int cop;

  public int start(int n, boolean[][] a) {
    alley = a;
    cop = 0;
    return cop;
  }

  public int nextMove(int robber) {
    cop = alley[cop][robber] ? robber : cop;
    return cop;
  }
}
