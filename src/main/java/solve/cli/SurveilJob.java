package solve.cli;

import solve.surveil.Corridor;
import solve.surveil.SurveilSolver;
import solve.surveil.io.CorridorFormat;
import solve.surveil.io.SurveilAnswer;
import solve.text.InputException;

/** Answers a corridor. */
record SurveilJob(Source source, View view, int obstacles) implements Job {
  private static final String AWAITED =
      "N, then N rows of N cells: X empty, S a student, T a teacher, O an obstacle";

  @Override
  public int run(Streams streams) {
    Corridor corridor = CorridorFormat.read(source.reader(streams, AWAITED));
    streams.print(
        switch (view) {
          case PLAIN -> SurveilAnswer.of(corridor, obstacles).plain();
          case BRUTE_FORCE -> bruteForce(corridor);
        });
    return Status.OK;
  }

  private String bruteForce(Corridor corridor) {
    if (!SurveilSolver.canBruteForce(corridor, obstacles)) {
      throw new InputException(
          "--brute-force tries at most "
              + SurveilSolver.MAX_BRUTE_FORCE_PLACEMENTS
              + " placements, and "
              + obstacles
              + " obstacles on "
              + corridor.count(Corridor.Content.EMPTY)
              + " empty cells have more");
    }
    return SurveilAnswer.plain(SurveilSolver.bruteForce(corridor, obstacles));
  }
}
