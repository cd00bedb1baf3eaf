package solve.judge.score;

import java.util.List;
import java.util.Set;

/**
 * Which files a student's score came from, by their checksums. The collections are empty outside a
 * class.
 *
 * @param program the source that earned the score, and then the other files that it was built with
 * @param handedIn all the student's files that this run unpacked
 * @param tried for each source that ran, its checksum and then those of the files that it used
 */
public record Provenance(List<String> program, Set<String> handedIn, Set<List<String>> tried) {
  public static final Provenance UNKNOWN = new Provenance(List.of(), Set.of(), Set.of());

  /**
   * Whether this run has tried an earlier {@link #program}: its files were handed in, and none is
   * just the backup of a helper that the source now uses. True if {@code earlier} is empty.
   */
  public boolean hasTried(List<String> earlier) {
    return handedIn.containsAll(earlier)
        && (earlier.size() < 2 || tried.stream().anyMatch(now -> isSameProgram(now, earlier)));
  }

  /** One list may lack files of the other, since a script need not import each on every case. */
  private static boolean isSameProgram(List<String> one, List<String> other) {
    return one.get(0).equals(other.get(0)) && (one.containsAll(other) || other.containsAll(one));
  }
}
