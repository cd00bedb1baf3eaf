package solve.judge.cases;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A catalogue of wrong programs, which tells what a suite lacks and chooses cases to mend it. */
public final class Mistakes<I> {
  /** A program that only one case catches has variants that none does. */
  public static final int TIMES = 3;

  private record Candidate<I>(I input, List<String> catches) {}

  private final Map<String, Predicate<I>> programs = new LinkedHashMap<>();
  private final Set<String> narrow = new HashSet<>();

  /** Adds a narrow variant of another program in the catalogue. One case is enough for it. */
  public void addVariant(String name, Predicate<I> isWrongOn) {
    add(name, isWrongOn);
    narrow.add(name);
  }

  public void add(String name, Predicate<I> isWrongOn) {
    if (programs.put(name, isWrongOn) != null) {
      throw new IllegalArgumentException("two programs are named " + name);
    }
  }

  public int size() {
    return programs.size();
  }

  /** The programs that too few cases catch, and how many cases each lacks. */
  public Map<String, Integer> lacking(Collection<I> cases) {
    Map<String, Integer> lacking = new LinkedHashMap<>();
    programs.forEach(
        (name, isWrongOn) -> {
          int times = narrow.contains(name) ? 1 : TIMES;
          int caught = (int) cases.stream().filter(isWrongOn).limit(times).count();
          if (caught < times) {
            lacking.put(name, times - caught);
          }
        });
    return lacking;
  }

  /** A greedy cover, from the pool, of what the cases lack. Of equals, the earliest is taken. */
  public List<I> choose(Collection<I> cases, Stream<I> pool) {
    Map<String, Integer> lacking = lacking(cases);
    List<Candidate<I>> candidates = new ArrayList<>();
    pool.map(input -> new Candidate<>(input, caught(lacking.keySet(), input)))
        .filter(candidate -> !candidate.catches().isEmpty())
        .forEachOrdered(candidates::add);
    Comparator<Candidate<I>> byGain =
        Comparator.comparingInt(one -> one.catches().stream().mapToInt(lacking::get).sum());
    List<I> chosen = new ArrayList<>();
    while (!candidates.isEmpty()) {
      Candidate<I> best = candidates.stream().max(byGain).orElseThrow();
      chosen.add(best.input());
      best.catches().forEach(name -> lacking.put(name, Math.max(0, lacking.get(name) - 1)));
      candidates.remove(best);
      candidates.removeIf(one -> one.catches().stream().allMatch(name -> lacking.get(name) == 0));
    }
    return chosen;
  }

  private List<String> caught(Collection<String> names, I input) {
    return names.stream().filter(name -> programs.get(name).test(input)).toList();
  }
}
