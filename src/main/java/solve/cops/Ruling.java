package solve.cops;

/**
 * What the contest's grader says of one cop's game.
 *
 * @param verdict the grader's first line
 * @param reason the grader's second line; empty with {@link Grade.Verdict#OK}
 * @param chase the legal moves of both sides; empty if there was no chase
 */
public record Ruling(Grade.Verdict verdict, String reason, Chase chase) {}
