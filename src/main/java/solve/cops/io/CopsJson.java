package solve.cops.io;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import solve.cops.Grade;
import solve.cops.Outcome;
import solve.view.JsonLine;

/** Writes the answer and its witness as one line of JSON. */
public final class CopsJson {
  private CopsJson() {}

  public static void write(CopsAnswer answer, Consumer<String> out) {
    Outcome outcome = answer.outcome();
    JsonLine json =
        new JsonLine(out).add("copWins", outcome.start() >= 0).add("start", outcome.start());
    if (outcome instanceof Outcome.Capture capture) {
      json.add("moves", capture.moves())
          .add("cop", capture.chase().cop(), corner -> corner)
          .add("robber", capture.chase().robber(), corner -> corner);
    } else if (outcome instanceof Outcome.Escape escape) {
      IntStream copStarts = IntStream.range(0, answer.map().corners());
      json.add("robberStart", copStarts.boxed().toList(), escape.robber()::start);
    }
    Grade grade = answer.grade();
    if (grade != null) {
      json.add("verdict", "\"" + grade.verdict() + "\"");
    }
    json.end();
  }
}
