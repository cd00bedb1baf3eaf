package solve.text;

import java.util.Arrays;

/** The one-character cells that a grid is written in. A cell's code is its place in the list. */
public final class Alphabet {
  static final byte NONE = -1;

  private final String symbols;

  /** The code of each byte value, or NONE. */
  private final byte[] codes = new byte[256];

  /** Takes the cells as ASCII digits or capitals, such as "XSTO". */
  public Alphabet(String symbols) {
    this.symbols = symbols;
    Arrays.fill(codes, NONE);
    for (int code = 0; code < symbols.length(); code++) {
      codes[symbols.charAt(code)] = (byte) code;
    }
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
