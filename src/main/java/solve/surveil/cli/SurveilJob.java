package solve.surveil.cli;

import java.io.Reader;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Status;
import solve.cli.VerifyJob;
import solve.cli.View;
import solve.console.Streams;
import solve.input.InputException;
import solve.surveil.Corridor;
import solve.surveil.SurveilSolver;
import solve.surveil.io.CorridorFormat;
import solve.surveil.io.SurveilAnswer;
import solve.surveil.io.SurveilExplanation;
import solve.surveil.io.SurveilJson;
import solve.surveil.io.SurveilSvg;
import solve.surveil.proof.CorridorChecker;
import solve.surveil.proof.CorridorProver;

/** The job of {@code solve surveil}: reads a corridor, and prints the chosen view of its answer. */
record SurveilJob(Source source, View view, boolean bruteForce, int obstacles)
    implements Job, VerifyJob.Checker {
  private static final String AWAITED =
      "N, then N rows of N cells: X empty, S a student, T a teacher, O an obstacle";

  @Override
  public int run(Streams streams) {
    Corridor corridor = read(streams, "solving");
    switch (view) {
      case PLAIN ->
          streams.print(
              bruteForce
                  ? tryEveryPlacement(corridor)
                  : SurveilAnswer.plain(SurveilSolver.canHide(corridor, obstacles)));
      case EXPLANATION ->
          streams.print(
              SurveilExplanation.of(SurveilAnswer.of(corridor, obstacles), streams.style()));
      case JSON -> SurveilJson.write(SurveilAnswer.of(corridor, obstacles), streams);
      case PICTURE -> SurveilSvg.write(SurveilAnswer.of(corridor, obstacles), streams);
      case PROOF -> CorridorProver.prove(corridor, obstacles, streams);
    }
    return Status.OK;
  }

  @Override
  public String verify(Streams streams, Reader certificate) {
    return CorridorChecker.check(read(streams, "verifying"), obstacles, certificate);
  }

  private Corridor read(Streams streams, String work) {
    Corridor corridor = CorridorFormat.read(source.sizedReader(streams, AWAITED));
    streams.progress().count(work);
    return corridor;
  }

  private String tryEveryPlacement(Corridor corridor) {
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
