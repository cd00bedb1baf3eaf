package solve.cops;

/**
 * What the contest's grader says of a game.
 *
 * @param verdict the grader's first line
 * @param reason the grader's second line; empty with {@link Verdict#OK}
 * @param outcome who wins; a capture's chase is against the grader's robber, if there is one
 */
public record Grade(Verdict verdict, String reason, Outcome outcome) {
  /** The grader's verdicts. */
  public enum Verdict {
    /** {@code start} agrees with the grader and, if the cop can win, she caught the robber. */
    OK,
    /** {@code start} contradicts the grader, or returned no corner of the map. */
    FAIL,
    /** The cop moved illegally, or a position repeated. */
    PARTFAIL
  }
}
