package solve.judge.students;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads Canvas's file names, NAME_ID_NUMBER_FILE, which ordinary names with numbers resemble. */
final class Canvas {
  /** The regex for the end of a name: NUMBER_FILE, or text.html or link.html with no number. */
  static final String FILE = "(?:\\d+_(?<file>.+)|(?:text|link)\\.html)(?<attempt>)";

  private static final String ANONYMOUS = "anon";

  /** Matches the number or UUID that Canvas adds to the name of a file that is handed in again. */
  private static final Pattern AGAIN =
      Pattern.compile(
          "-(\\d{1,4}|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(\\.[\\w+]+){1,2}$)");

  private static final Pattern DATE = Pattern.compile("20\\d\\d(0[1-9]|1[0-2])[0-3]\\d");

  private Canvas() {}

  /**
   * Whether the entries are surely Canvas's: they have at least two students' names, one name for
   * each id, and nothing that Canvas would not write.
   */
  static boolean isCertain(List<Submitted> all) {
    Map<String, String> names = new HashMap<>();
    for (Submitted one : all) {
      boolean isAnonymous = one.name().equals(ANONYMOUS);
      String name = isAnonymous ? one.id() : one.name();
      if (one.entry().isFolder()
          || numberOf(one).startsWith("0")
          || (!isAnonymous
              && (one.id().startsWith("0") || name.codePoints().noneMatch(Character::isLetter)))
          || !names.computeIfAbsent(one.id(), id -> name).equals(name)) {
        return false;
      }
    }
    return Set.copyOf(names.values()).size() > 1
        && !all.stream().map(Canvas::numberOf).allMatch(DATE.asMatchPredicate());
  }

  private static String numberOf(Submitted one) {
    String name = one.entry().name();
    return name.substring(0, name.length() - one.file().length())
        .replaceFirst("(?s).*_(\\d+)_$|.*", "$1");
  }

  /** Returns the entries with the students' original file names, except where two would collide. */
  static List<Submitted> withOwnFileNames(List<Submitted> all) {
    List<Submitted> renamed = new ArrayList<>();
    for (List<Submitted> submission : Submitted.byStudent(all)) {
      // File numbers are unique, so a shared one is the id of a group whose name ends in a number.
      boolean isGroup =
          submission.size() > 1
              && submission.stream().map(Canvas::numberOf).distinct().count() == 1
              && submission.stream().allMatch(one -> one.file().matches("(?s)\\d+_.+"));
      List<String> given =
          submission.stream()
              .map(one -> one.file().substring(isGroup ? one.file().indexOf('_') + 1 : 0))
              .toList();
      List<String> own = given.stream().map(name -> AGAIN.matcher(name).replaceFirst("")).toList();
      for (int index = 0; index < submission.size(); index++) {
        boolean isTaken = Collections.frequency(own, own.get(index)) > 1;
        renamed.add(submission.get(index).named((isTaken ? given : own).get(index)));
      }
    }
    return renamed;
  }
}
