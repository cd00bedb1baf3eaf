package solve.input;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** The one-character symbols of a grid's cells. A cell's code is its symbol's index. */
public final class Alphabet {
  static final byte NONE = -1;

  private final String symbols;

  /** The code of each ASCII character, or NONE. */
  private final byte[] codes = new byte[128];

  private final char[] background;

  /** Takes the cells as ASCII digits or capitals, such as "XSTO". */
  public Alphabet(String symbols) {
    this.symbols = symbols;
    background = (" " + symbols.charAt(0)).repeat(1 << 10).toCharArray();
    Arrays.fill(codes, NONE);
    for (int code = 0; code < symbols.length(); code++) {
      codes[symbols.charAt(code)] = (byte) code;
    }
  }

  /** Writes a square grid in the judge's exact layout, given the code at each row and column. */
  public void write(int size, IntBinaryOperator codeAt, Consumer<String> out) {
    out.accept(size + "\n");
    for (int row = 0; row < size; row++) {
      StringBuilder text = new StringBuilder(2 * size);
      for (int column = 0; column < size; column++) {
        text.append(symbols.charAt(codeAt.applyAsInt(row, column)));
        text.append(column + 1 < size ? ' ' : '\n');
      }
      out.accept(text.toString());
    }
  }

  /** Returns a long run of the first symbol, each after a space, to match empty cells in bulk. */
  char[] background() {
    return background;
  }

  byte[] codes() {
    return codes;
  }

  byte code(int character) {
    return character >= 0 && character < codes.length ? codes[character] : NONE;
  }

  byte codeInEitherCase(int character) {
    return code(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
  }

  /** Lists the cells, as in "0, 1 or 2". */
  @Override
  public String toString() {
    int last = symbols.length() - 1;
    return String.join(", ", symbols.substring(0, last).split("")) + " or " + symbols.charAt(last);
  }
}
