package solve.judge.students;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Canvas's names, NAME_ID_NUMBER_FILE, which ordinary names with dates and numbers resemble. */
final class Canvas {
  /** A file's own number comes before its name. A typed text or a link has none. */
  static final String FILE = "(?:\\d+_(?<file>.+)|(?:text|link)\\.html)(?<attempt>)";

  private static final String ANONYMOUS = "anon";

  /** Canvas adds a number or a UUID to the name of a file that is handed in again. */
  private static final Pattern AGAIN =
      Pattern.compile(
          "-(\\d{1,4}|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(\\.[\\w+]+){1,2}$)");

  private static final Pattern DATE = Pattern.compile("20\\d\\d(0[1-9]|1[0-2])[0-3]\\d");

  private Canvas() {}

  /**
   * It takes two different names, each id with one name, and nothing that Canvas would not write.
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

  /** Gives each file the name that it had on her machine, unless two would then be the same. */
  static List<Submitted> withOwnFileNames(List<Submitted> all) {
    List<Submitted> renamed = new ArrayList<>();
    for (List<Submitted> submission : Submitted.byStudent(all)) {
      // No two files have one number. So that is a group's id, and its name ends in a number.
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
