package solve.cli;

import solve.cops.Rules;
import solve.cops.io.CopsAnswer;
import solve.cops.io.MatrixFormat;

/** Answers a map or a grader file. */
record CopsJob(Source source) implements Job {
  @Override
  public int run(Streams streams) {
    Rules rules = Rules.ROBBER_MUST_MOVE;
    String awaited = "N, then N rows of N cells: 1 for an alley, else 0";
    CopsAnswer answer =
        CopsAnswer.of(MatrixFormat.read(source.reader(streams, awaited), rules), rules);
    streams.print(answer.plain());
    return answer.failed() ? Status.FAILED : Status.OK;
  }
}
