package solve.judge.language;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One choice of the student's other files, with which a source can be built.
 *
 * @param hidden the paths of the files that the build must not see
 * @param isAlone whether the build sees no other file at all
 * @param partners for C and C++, the object files to link; if empty, the linker chooses them
 */
record Way(Set<String> hidden, boolean isAlone, List<ObjectFile> partners) {
  /** The default way: every file is visible, and of two that could serve, the nearer is taken. */
  static final Way NEAREST = new Way(Set.of(), false, List.of());

  static final Way ALONE = new Way(Set.of(), true, List.of());

  boolean hides(String path) {
    return isAlone || hidden.contains(path);
  }

  Way without(Collection<String> paths) {
    Set<String> more = new HashSet<>(hidden);
    more.addAll(paths);
    return new Way(more, isAlone, List.of());
  }

  /**
   * Returns a way without each file, and one without them all, as they may matter only together.
   */
  List<Way> withoutEach(List<String> paths) {
    return Stream.concat(paths.stream().map(List::of), Stream.of(paths))
        .filter(some -> !some.isEmpty())
        .map(this::without)
        .toList();
  }

  Way linking(List<ObjectFile> objects) {
    return new Way(hidden, isAlone, objects);
  }
}
