package solve.judge.score;

import java.util.List;
import java.util.Set;

/**
 * Which files a student's score came from, by their {@link Checksum}s. All are empty outside a
 * class.
 *
 * @param program the source that earned the score, and then her other files that it is made from
 * @param handedIn all her code in this run
 * @param used those of her files that some other source was built with in this run
 */
public record Provenance(List<String> program, Set<String> handedIn, Set<String> used) {
  public static final Provenance UNKNOWN = new Provenance(List.of(), Set.of(), Set.of());

  /**
   * Whether this run has tried an earlier {@link #program}. A helper's mere backup does not count.
   */
  public boolean hasTried(List<String> earlier) {
    return earlier.isEmpty()
        || (handedIn.contains(earlier.get(0))
            && used.containsAll(earlier.subList(1, earlier.size())));
  }
}
