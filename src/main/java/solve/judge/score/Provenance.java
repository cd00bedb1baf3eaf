package solve.judge.score;

import java.util.List;
import java.util.Set;

/**
 * Which files a student's score came from, by their {@link Checksum}s. Both are empty outside a
 * class.
 *
 * @param program the source that earned the score, and then her other files that it is made from
 * @param handedIn all her code in this run
 */
public record Provenance(List<String> program, Set<String> handedIn) {
  public static final Provenance UNKNOWN = new Provenance(List.of(), Set.of());
}
