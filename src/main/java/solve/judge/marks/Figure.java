package solve.judge.marks;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.score.Result;

/**
 * A number in a row's record, such as a score or a total, or the reason why there is none.
 *
 * @param number 0 unless the kind is SCORED
 * @param isTyped whether the coach typed the cell, although it happens to equal this figure
 */
record Figure(Result.Kind kind, BigDecimal number, boolean isTyped) {
  static final Figure NONE = new Figure(Result.Kind.NO_WORK, BigDecimal.ZERO, false);
  static final Figure NOT_JUDGED = new Figure(Result.Kind.NOT_JUDGED, BigDecimal.ZERO, false);

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d\\d?)?");
  private static final String TYPED = " typed";

  static Figure of(BigDecimal number) {
    return new Figure(Result.Kind.SCORED, number.stripTrailingZeros(), false);
  }

  /** Returns the number in a cell, or else {@link #NONE}. A decimal comma is allowed: 100,00. */
  static Figure ofCell(String cell) {
    String text = Normalizer.normalize(cell, Normalizer.Form.NFKC).strip().replace(',', '.');
    return NUMBER.matcher(text).matches() ? of(new BigDecimal(text)) : NONE;
  }

  /** Parses what {@link #stored} wrote. Returns empty unless the value is a number, NJ or none. */
  static Optional<Figure> parse(String stored) {
    String value = stored.replace(TYPED, "");
    return Stream.of(NONE, NOT_JUDGED, ofCell(value))
        .filter(
            figure -> figure.isNumber() ? !value.matches(".*[eE].*") : figure.value().equals(value))
        .findFirst()
        .map(figure -> figure.withTyped(stored.endsWith(TYPED)));
  }

  /** Returns the sum of the terms, or {@link #NONE} if one of them is still to be judged. */
  static Figure sum(List<Figure> terms) {
    return terms.stream().anyMatch(term -> term.kind == Result.Kind.NOT_JUDGED)
        ? NONE
        : of(terms.stream().map(Figure::number).reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  boolean isNumber() {
    return kind == Result.Kind.SCORED;
  }

  boolean isBelow(Figure other) {
    return isNumber() && other.isNumber() && number.compareTo(other.number) < 0;
  }

  Figure withTyped(boolean typed) {
    return new Figure(kind, number, typed);
  }

  /** Returns the number, or NJ or none. */
  String value() {
    return switch (kind) {
      case NO_WORK -> "none";
      case NOT_JUDGED -> "NJ";
      case SCORED -> number.toPlainString();
    };
  }

  String stored() {
    return value() + (isTyped ? TYPED : "");
  }

  /** Returns the cell that solve writes for this figure: the number, or else "". */
  String cell() {
    return isNumber() ? value() : "";
  }

  boolean isShownBy(String cell) {
    return isNumber() ? ofCell(cell).equals(withTyped(false)) : cell.isEmpty();
  }

  /** Whether the coach typed {@code cell}, given that solve last gave this figure for it. */
  boolean isOverriddenBy(String cell) {
    return !cell.isEmpty() && (isTyped || !isShownBy(cell));
  }
}
