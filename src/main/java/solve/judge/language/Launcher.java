package solve.judge.language;

import solve.judge.Program;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.Run;
import solve.judge.process.Scratch;

/** Starts a built program. Each run gets a new temporary folder to work in. */
interface Launcher extends Program.Starter {
  Run runIn(Scratch work, Feed feed, Limits limits) throws InterruptedException;

  @Override
  default Run run(Feed feed, Limits limits) throws InterruptedException {
    try (Scratch work = new Scratch()) {
      return runIn(work, feed, limits);
    }
  }
}
