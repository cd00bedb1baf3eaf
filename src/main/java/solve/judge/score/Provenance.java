package solve.judge.score;

import java.util.List;
import java.util.Set;

/**
 * Which files a student's score came from, by their checksums. The collections are empty outside a
 * class.
 *
 * @param program the source that earned the score, and then the other files that it was built with
 * @param handedIn all the student's files that this run unpacked
 * @param used the student's files that some other source was built with in this run
 */
public record Provenance(List<String> program, Set<String> handedIn, Set<String> used) {
  public static final Provenance UNKNOWN = new Provenance(List.of(), Set.of(), Set.of());

  /**
   * Whether this run has tried an earlier {@link #program}: its source was handed in, and its other
   * files were used in a build, not just kept as backups. True if {@code earlier} is empty.
   */
  public boolean hasTried(List<String> earlier) {
    return earlier.isEmpty()
        || (handedIn.contains(earlier.get(0))
            && used.containsAll(earlier.subList(1, earlier.size())));
  }
}
