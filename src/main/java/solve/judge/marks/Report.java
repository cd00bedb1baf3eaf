package solve.judge.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.Subtask;
import solve.judge.score.Mark;
import solve.judge.score.Result;
import solve.judge.score.ScoreText;
import solve.view.Printable;

/**
 * The text of one student's report. A problem's part runs from a line such as "== cops ==" to the
 * first line that gives a result. All other text was added by a person, and stays as it is. Such
 * text may be in any encoding, so each character here stands for one byte.
 */
final class Report {
  static final String HEADING = "solve's report for ";
  static final String CAVEAT =
      "Each score here is that of the tests. Your coach may have given you another mark.";
  static final String NO_TOTAL = "Total: none, since some work was not judged";
  static final Pattern MARKER = Pattern.compile("(?dm)^== (\\w+) ==\\r?$");

  private static final Pattern RESULT =
      Pattern.compile("(?dm)^(?:Score: (\\S+) of 100\\b|Not judged: |No program: ).*\\n?");
  private static final String KEPT = "Other work of yours earned %s points, and those stay.";
  private static final Pattern KEPT_LINE = Pattern.compile("\n" + KEPT.formatted("(\\d+)"));
  private static final Pattern TOTAL =
      Pattern.compile("(?dm)^(Total: \\S+ of \\d+00|" + NO_TOTAL + ")\\r?$");

  /**
   * A problem's part of the report.
   *
   * @param start the offset of its marker
   * @param result the match of its last line
   * @param points the score that counts, as the part spells it, or "" if there is none
   */
  private record Part(String problem, int start, MatchResult result, String points) {
    Result.Kind kind() {
      return Stream.of(Result.Kind.values())
          .filter(kind -> result.group().startsWith(ScoreText.label(kind)))
          .findFirst()
          .orElseThrow();
    }

    /** Returns the part's term of the total. A score that is not a number counts as not judged. */
    Figure score() {
      Figure score = Figure.ofCell(points);
      return score.isNumber() || kind() == Result.Kind.NO_WORK ? score : Figure.NOT_JUDGED;
    }
  }

  private final StringBuilder text;
  private final String lineEnd;

  Report(String old, String student) {
    text = new StringBuilder(old);
    lineEnd = old.matches("(?s)[^\n]*\r\n.*") ? "\r\n" : "\n";
    if (!old.contains(HEADING) && parts().isEmpty()) {
      insert(text.length(), HEADING + Printable.name(student) + "\n");
    }
  }

  /** Returns the problems' parts, in order. One whose result line was deleted is not a part. */
  private List<Part> parts() {
    List<MatchResult> markers = MARKER.matcher(text).results().toList();
    List<Part> parts = new ArrayList<>();
    for (int index = 0; index < markers.size(); index++) {
      MatchResult marker = markers.get(index);
      int end = index + 1 < markers.size() ? markers.get(index + 1).start() : text.length();
      Matcher result = RESULT.matcher(text).region(marker.start(), end);
      if (result.find()) {
        Matcher kept = KEPT_LINE.matcher(text).region(marker.end(), end);
        String points = Objects.requireNonNullElse((kept.lookingAt() ? kept : result).group(1), "");
        parts.add(new Part(marker.group(1), marker.start(), result.toMatchResult(), points));
      }
    }
    return parts;
  }

  /** Inserts the {@link #CAVEAT} below the heading, unless the report has it already. */
  void addCaveat() {
    if (text.indexOf(CAVEAT) < 0) {
      int heading = text.indexOf(HEADING);
      int at = heading < 0 ? parts().get(0).start : text.indexOf("\n", heading) + 1;
      text.insert(at, asBytes(CAVEAT + "\n"));
    }
  }

  /**
   * Replaces or adds a problem's part. In an update, the old part stays if the new result is of a
   * lower {@link Result.Kind}.
   *
   * @param kept the score of earlier work, if it stays above this mark's. Then the old part stays
   *     too, if it gives that score.
   */
  void put(Mark mark, boolean updates, Optional<String> kept) {
    String problem = mark.problem().name();
    List<String> lines = ScoreText.report(mark).lines().toList();
    StringBuilder part = new StringBuilder("== " + problem + " ==\n");
    kept.ifPresent(score -> part.append(KEPT.formatted(score)).append('\n'));
    for (String line : lines.subList(0, lines.size() - 1)) {
      // A program may print what looks like a marker.
      boolean isMarker = Stream.of(MARKER, RESULT).anyMatch(any -> any.matcher(line).lookingAt());
      part.append(isMarker ? " " : "").append(line).append('\n');
    }
    part.append(lines.get(lines.size() - 1)).append('\n');
    List<Part> parts = parts();
    Optional<Part> old = parts.stream().filter(one -> one.problem.equals(problem)).findFirst();
    if (old.isEmpty()) {
      insert(parts.isEmpty() ? text.length() : parts.get(parts.size() - 1).result.end(), part + "");
    } else if (!updates
        || (kept.isPresent()
            ? !old.get().score().isShownBy(kept.get())
            : mark.result().kind().compareTo(old.get().kind()) >= 0)) {
      String was = text.substring(old.get().start, old.get().result.end());
      String now = asBytes(part.toString());
      if (ScoreText.measuredLine(mark)
          .filter(line -> differsOnlyIn(asBytes(line), now, was))
          .isEmpty()) {
        text.replace(old.get().start, old.get().result.end(), now);
      }
      addCaveat();
    }
  }

  /**
   * Whether {@code was} equals {@code now}, apart from the given {@code line} of {@code now}. A new
   * measurement alone is no reason to rewrite a report.
   */
  private static boolean differsOnlyIn(String line, String now, String was) {
    int at = now.lastIndexOf(line);
    return at >= 0
        && was.matches(
            Pattern.quote(now.substring(0, at))
                + "[^\n]*\n"
                + Pattern.quote(now.substring(at + line.length())));
  }

  /** Returns the whole text, after adding or updating the total if there are several parts. */
  String text() {
    List<Part> parts = parts();
    if (parts.size() > 1) {
      Figure sum = Figure.sum(parts.stream().map(Part::score).toList());
      String total =
          sum.isNumber()
              ? "Total: " + sum.value() + " of " + Subtask.FULL_SCORE * parts.size()
              : NO_TOTAL;
      int end = parts.get(parts.size() - 1).result.end();
      Matcher old = TOTAL.matcher(text);
      if (old.find(end)) {
        text.replace(old.start(1), old.end(1), total);
      } else {
        insert(end, total + "\n");
      }
    }
    return text.toString();
  }

  /** Adds a paragraph, with an empty line above it. */
  private void insert(int at, String paragraph) {
    text.insert(
        at, asBytes((at == 0 ? "" : text.charAt(at - 1) == '\n' ? "\n" : "\n\n") + paragraph));
  }

  private String asBytes(String own) {
    return new String(own.replace("\n", lineEnd).getBytes(UTF_8), ISO_8859_1);
  }
}
