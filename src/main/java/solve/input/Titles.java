package solve.input;

import static solve.input.Characters.endsLine;
import static solve.input.Characters.isDigit;
import static solve.input.Characters.isSeparator;
import static solve.input.Characters.isUndecodable;

/** Passes over whatever stands above the size: headings, comments, rules and a Markdown fence. */
final class Titles {
  private static final String NO_SIZE = "the size line is missing: the input starts with ";

  /** How many characters of a line are searched for a letter. */
  private static final int LOOKAHEAD = 1_000;

  private final Tokens tokens;
  private final Alphabet cells;

  Titles(Tokens tokens, Alphabet cells) {
    this.tokens = tokens;
    this.cells = cells;
  }

  /** Skips the titles, up to the size. {@code isOfEdges} says that the input is an edge list. */
  void skip(boolean isOfEdges) {
    tokens.refuseIfCompressed();
    boolean titled = false;
    while (findLine()) {
      int start = tokens.peek();
      boolean signed = (start == '-' || start == '+') && isDigit(tokens.ahead(1));
      if ((signed || isDigit(start)) && (tokens.strict || isOfEdges || !holdsForeignLetter())) {
        return;
      }
      if (tokens.strict) {
        throw tokens.refusal("--strict: " + NO_SIZE + Characters.describe(start));
      }
      if (isOfEdges && startsWithPAndAWord()) {
        throw tokens.refusal("expected N M, but this line gives the size after p and a word");
      }
      skipTitle();
      titled = true;
    }
    throw new InputException(
        1, titled ? NO_SIZE + "text, and no later line holds just a number" : "the input is empty");
  }

  /**
   * Skips blank space, and returns whether text follows. Undecodable bytes are not blank here: they
   * may be the words of a title such as "Example 1".
   */
  private boolean findLine() {
    while (!tokens.strict
        && !isUndecodable(tokens.peek())
        && (isSeparator(tokens.peek()) || endsLine(tokens.peek()))) {
      if (tokens.peek() == CharSource.END) {
        return false;
      }
      tokens.skipFiller(0);
    }
    return isUndecodable(tokens.peek()) || tokens.findLine(tokens.strict);
  }

  /**
   * Returns whether the line holds a letter that is not a cell's symbol. Looks no further than a
   * whole grid on the size's line, where a dialogue waits for its answer.
   */
  private boolean holdsForeignLetter() {
    int size = 0;
    int place = 0;
    for (; place < 4 && isDigit(tokens.ahead(place)); place++) {
      size = 10 * size + tokens.ahead(place) - '0';
    }
    for (int seen = 0; place < LOOKAHEAD && !endsLine(tokens.ahead(place)); place++) {
      int next = tokens.ahead(place);
      if (cells.codeInEitherCase(next) != Alphabet.NONE) {
        seen++;
      } else if (Character.isLetter(next) && !isExponent(place)) {
        return true;
      } else if (isSeparator(next) && seen > 0 && seen == size * size) {
        return false;
      }
    }
    return false;
  }

  /** Returns whether {@code place} holds the e of a row that starts like NumPy's 0.00e+00. */
  private boolean isExponent(int place) {
    return tokens.startsWith("0.")
        && (tokens.ahead(place) | ' ') == 'e'
        && tokens.ahead(place + 1) == '+';
  }

  private void skipTitle() {

    boolean onlyCells = true;
    for (int next = tokens.peek(); !endsLine(next); next = tokens.peek()) {
      if (next == 0) {
        throw tokens.refusal("found " + Characters.describe(next));
      }
      onlyCells &=
          (isSeparator(next) && !isUndecodable(next))
              || cells.codeInEitherCase(next) != Alphabet.NONE;

      tokens.skipFiller(0);
    }
    if (onlyCells) {
      throw tokens.refusal(NO_SIZE + "a row of cells");
    }
  }

  private boolean startsWithPAndAWord() {
    int place = 1;
    while (place < LOOKAHEAD && isSeparator(tokens.ahead(place))) {
      place++;
    }
    return (tokens.peek() | ' ') == 'p' && place > 1 && Character.isLetter(tokens.ahead(place));
  }
}
