package solve.judge.students;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a learning system names the entries of a download. Each constant's patterns have the groups
 * name, id, attempt and file. A group that a system lacks is left empty.
 */
public enum Layout {
  /** Moodle's names, as in its mod/assign/classes/downloader.php. The default group has no id. */
  MOODLE("(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_[^_]*_?(?<file>.*)(?<attempt>)"),

  /** Blackboard's names, whose name group is TASK_USER. A .txt with no file is the receipt. */
  BLACKBOARD(
      "(?<name>.+?_.+?)(?<id>)_attempt_(?<attempt>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))") {
    @Override
    List<Submitted> settle(List<Submitted> all) {
      int task = taskOf(all).length();
      return all.stream().map(one -> one.by(one.name().substring(task))).toList();
    }
  },

  /** Brightspace's names. The attempt is a date in a localised form, which always holds a year. */
  BRIGHTSPACE(
      "(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<attempt>(?:(?! - ).)*\\d{4}(?:(?! - ).)*)(?: - (?<file>.+))?"),

  /** Canvas's names, as in its lib/content_zipper.rb: anonymous, a quiz upload, and the usual. */
  CANVAS(
      "(?:LATE_)?(?<name>anon)_(?<id>\\p{Alnum}+)_" + Canvas.FILE,
      "(?<name>.*?\\D)(?<id>\\d+)_question_\\d+_" + Canvas.FILE,
      "(?<name>.+?)(?:_LATE|_late)?_(?<id>\\d+)_" + Canvas.FILE) {
    @Override
    boolean isCertain(List<Submitted> all) {
      return Canvas.isCertain(all);
    }

    @Override
    List<Submitted> settle(List<Submitted> all) {
      return Canvas.withOwnFileNames(all);
    }
  },

  /** No learning system: each entry is one student. */
  PLAIN;

  private static final int RECEIPT_BYTES = 1_000;

  @SuppressWarnings("ImmutableEnumChecker") // The list is not changed.
  private final List<Pattern> patterns;

  Layout(String... patterns) {
    this.patterns = Stream.of(patterns).map(text -> Pattern.compile(text, Pattern.DOTALL)).toList();
  }

  /** Returns the layout that surely fits the most entries, or {@link #PLAIN} if none does. */
  static Layout of(List<ClassEntry> entries) {
    Layout best = PLAIN;
    int most = 0;
    for (Layout layout : values()) {
      List<Submitted> fitting = layout.read(entries);
      if (fitting.size() > most && layout.isCertain(fitting)) {
        best = layout;
        most = fitting.size();
      }
    }
    return best;
  }

  /** Returns the entries whose names fit this layout, each with the parts of its name. */
  List<Submitted> read(List<ClassEntry> entries) {
    List<Submitted> fitting = new ArrayList<>();
    for (ClassEntry entry : entries) {
      patterns.stream()
          .map(pattern -> pattern.matcher(entry.name()))
          .filter(Matcher::matches)
          .findFirst()
          .ifPresent(parts -> fitting.add(Submitted.of(entry, parts)));
    }
    return fitting;
  }

  /** Whether the entries surely have this layout, and are not ordinary names that resemble it. */
  boolean isCertain(List<Submitted> all) {
    return true;
  }

  /** Returns the entries with the corrections that need all the names, such as a shared prefix. */
  List<Submitted> settle(List<Submitted> all) {
    return all;
  }

  /**
   * Returns the TASK_ prefix of Blackboard's names. A receipt shows where it ends, since its first
   * line ends in (USER). Without a receipt, it is the names' longest common prefix that ends in _.
   */
  private static String taskOf(List<Submitted> all) {
    String task = all.isEmpty() ? "" : all.get(0).name();
    for (Submitted one : all) {
      while (!task.isEmpty()
          && !(task.endsWith("_") && one.name().startsWith(task) && !one.name().equals(task))) {
        task = task.substring(0, task.length() - 1);
      }
    }
    for (Submitted one : all) {
      String line = one.file().isEmpty() ? one.entry().firstLine(RECEIPT_BYTES) : "";
      String user = line.replaceFirst(".*\\((.+)\\)\\s*$|.*", "$1");
      if (!user.isEmpty() && one.name().endsWith("_" + user)) {
        String told = one.name().substring(0, one.name().length() - user.length());
        return task.startsWith(told) ? told : task;
      }
    }
    // With one student, take the shortest TASK: a longer one could leave another's user name.
    return Submitted.byStudent(all).size() == 1 ? task.substring(0, task.indexOf('_') + 1) : task;
  }
}
