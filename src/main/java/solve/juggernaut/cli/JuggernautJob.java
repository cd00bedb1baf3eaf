package solve.juggernaut.cli;

import java.io.Reader;
import java.time.Duration;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Status;
import solve.cli.VerifyJob;
import solve.cli.View;
import solve.console.Streams;
import solve.juggernaut.Field;
import solve.juggernaut.JuggernautSolver;
import solve.juggernaut.Outcome;
import solve.juggernaut.io.FieldFormat;
import solve.juggernaut.io.JuggernautAnswer;
import solve.juggernaut.io.JuggernautExplanation;
import solve.juggernaut.io.JuggernautJson;
import solve.juggernaut.io.JuggernautSvg;
import solve.juggernaut.proof.FieldChecker;
import solve.juggernaut.proof.FieldProver;

/** Answers a field. */
record JuggernautJob(
    Source source, View view, boolean bruteForce, Duration timeLimit, boolean bestSoFar)
    implements Job, VerifyJob.Checker {
  private static final String AWAITED =
      "N, then N rows of N cells: 0 empty, 1 a legion, 2 the juggernaut";

  @Override
  public int run(Streams streams) {
    Field field = read(streams);
    RouteClock clock = new RouteClock(timeLimit, streams.progress());
    Outcome outcome = search(field, clock, streams);
    if (!bestSoFar || view == View.PROOF) {
      clock.requireProof(
          outcome,
          "raise --time-limit, or see the route with --best-so-far"
              + (view == View.PROOF ? " and no --proof" : ""));
    }
    JuggernautAnswer answer = JuggernautAnswer.of(field, outcome);
    switch (view) {
      case PLAIN -> streams.print(answer.plain());
      case EXPLANATION -> streams.print(JuggernautExplanation.of(answer, streams.style()));
      case JSON -> JuggernautJson.write(answer, streams);
      case PICTURE -> JuggernautSvg.write(answer, streams);
      case PROOF -> {} // The search has printed it.
    }
    clock.requireProof(outcome, "the route printed is unproved: raise --time-limit");
    return Status.OK;
  }

  private Outcome search(Field field, RouteClock clock, Streams streams) {
    if (view == View.PROOF) {
      return FieldProver.prove(field, clock, streams);
    }
    return bruteForce
        ? JuggernautSolver.bruteForce(field, clock)
        : JuggernautSolver.solve(field, clock);
  }

  @Override
  public String verify(Streams streams, Reader certificate) {
    Field field = read(streams);
    streams.progress().count("verifying");
    return FieldChecker.check(field, certificate);
  }

  private Field read(Streams streams) {
    int maxLegions =
        bruteForce ? JuggernautSolver.MAX_BRUTE_FORCE_LEGIONS : JuggernautSolver.MAX_LEGIONS;
    return FieldFormat.read(source.sizedReader(streams, AWAITED), maxLegions);
  }
}
