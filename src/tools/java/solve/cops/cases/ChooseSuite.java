package solve.cops.cases;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.cops.cases.Catalogue.Wrong;
import solve.cops.io.CopsInput;
import solve.judge.cases.SuiteFile;

/**
 * Writes the suite: the planned cases, and then those random ones that catch the most cops of the
 * {@link Catalogue} who have not yet failed often enough. It runs in the project's root.
 */
public final class ChooseSuite {
  private static final int TIMES = 3;
  private static final int SHOWN_IN_THE_MANUAL = 9;

  /** A denser map takes seconds for each cop, so what it catches is not counted. */
  private static final int MOST_ALLEYS = 5_000;

  private final List<Candidate> suite = new ArrayList<>(PlannedCases.cases());

  /** The cops who have failed fewer than {@link #TIMES} times, with their failures. */
  private final Map<Wrong, Integer> failures = new LinkedHashMap<>();

  private record Trial(Candidate candidate, List<Wrong> caught) {}

  private ChooseSuite() {}

  public static void main(String[] args) throws IOException {
    ChooseSuite chooser = new ChooseSuite();
    Catalogue.all().forEach(wrong -> chooser.failures.put(wrong, 0));
    chooser.suite.stream()
        .filter(next -> Maps.alleys(next.map()) <= MOST_ALLEYS)
        .sorted(Comparator.comparing(next -> Maps.alleys(next.map())))
        .forEach(next -> chooser.count(chooser.trial(next)));
    Random random = new Random(1);
    chooser.choose(16, 3_000, () -> Candidates.small(random));
    chooser.choose(8, 150, () -> Candidates.large(100, random));
    // Large cases take nearly all of the judge's time, so there is room for few.
    chooser.choose(4, 40, () -> Candidates.large(500, random));
    chooser.failures.forEach((wrong, times) -> System.out.println(times + " failures: " + wrong));
    chooser.write();
  }

  private Trial trial(Candidate candidate) {
    CopsInput input = candidate.input();
    return new Trial(
        candidate, failures.keySet().stream().filter(wrong -> wrong.failsOn(input)).toList());
  }

  private void count(Trial trial) {
    trial
        .caught()
        .forEach(
            wrong ->
                failures.computeIfPresent(
                    wrong, (key, times) -> times + 1 < TIMES ? times + 1 : null));
  }

  private void choose(int most, int tries, Supplier<Candidate> source) {
    System.out.println(suite.size() + " cases leave " + failures.size() + " cops to catch");
    List<Trial> trials =
        new ArrayList<>(
            Stream.generate(source)
                .filter(next -> Maps.alleys(next.map()) <= MOST_ALLEYS)
                .limit(tries)
                .map(this::trial)
                .toList());
    trials.sort(Comparator.comparing(trial -> trial.candidate().map().corners()));
    for (int taken = 0; taken < most; taken++) {
      Trial best = Collections.max(trials, Comparator.comparing(this::gain));
      if (gain(best) == 0) {
        return;
      }
      trials.remove(best);
      suite.add(best.candidate());
      count(best);
    }
  }

  /** A cop's first failure counts for far more than her next. */
  private int gain(Trial trial) {
    return trial.caught().stream()
        .filter(failures::containsKey)
        .mapToInt(wrong -> 1 << (4 * (TIMES - failures.get(wrong))))
        .sum();
  }

  private void write() throws IOException {
    suite
        .subList(SHOWN_IN_THE_MANUAL, suite.size())
        .sort(Comparator.comparing(next -> next.map().corners()));
    Map<String, String> texts = new LinkedHashMap<>();
    for (Candidate next : suite) {
      String name = next.name();
      for (char letter = 'b'; texts.containsKey(name); letter++) {
        name = next.name() + "-" + letter;
      }
      if (!texts.containsValue(next.text())) {
        texts.put(name, next.text());
      }
    }
    SuiteFile.write("cops", texts);
  }
}
