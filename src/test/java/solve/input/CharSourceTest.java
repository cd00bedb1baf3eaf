package solve.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The hot loops only save time, so no answer shows whether they take what they should. */
class CharSourceTest {
  private static CharSource source(String bytes) {
    CharSource source =
        new CharSource(new StringReader(Text.decode(bytes.getBytes(ISO_8859_1))), false);
    source.peek();
    return source;
  }

  private static List<Integer> numbersTaken(String text, int room) {
    int[] row = new int[room];
    return Arrays.stream(row, 0, source(text).takeSpacedNumbers(row, 0)).boxed().toList();
  }

  @Test
  void takesShortPlainNumbersWhoseEndIsBuffered() {
    assertEquals(List.of(0, 9, 10, 4999), numbersTaken(" 0 9 10 4999 12345 1      ", 9));
    assertEquals(List.of(7, 8), numbersTaken(" 7 8 9        ", 2));
    assertEquals(List.of(1234), numbersTaken(" 1234 ", 9));
    for (String left :
        List.of(
            " 1234", " 01      ", "  1      ", "1 1      ", " 1,     ", " 1:     ", " /      ")) {
      assertEquals(List.of(), numbersTaken(left, 9), left);
    }
  }

  @Test
  void takesSpacedCellsUpToTheFirstOddity() {
    Alphabet codes = new Alphabet("012");
    for (String text :
        List.of(" 0 2 1", " 0 2 1 ", " 0 2 1,1", " 0 2 1 3", " 0 2 1\337x", " 0 2 1!1")) {
      CellRow row = new CellRow(9);
      source(text).takeSpacedCells(codes, row);
      assertArrayEquals(
          new int[] {3, 2, 1, 2, 2, 1},
          new int[] {
            row.filled, row.count(), row.column(0), row.code(0), row.column(1), row.code(1)
          },
          text);
    }
  }

  @Test
  void aByteThatIsNoCharacterStandsAlone() {
    CharSource source = source("\200a\303\251\251\0");
    List<Integer> characters = new ArrayList<>();
    for (; source.peek() != CharSource.END; source.advance()) {
      characters.add(source.peek());
    }
    assertEquals(List.of(0xFFFD, (int) 'a', 0xE9, 0xFFFD, 0), characters);
  }

  private static InputReader reader(String text) {
    return new InputReader(new ByteArrayInputStream(text.getBytes(UTF_8)), false);
  }

  @Test
  void onlyOverlongNumbersAndRowsAreCutShort() {
    Alphabet cells = new Alphabet("XS");
    assertEquals(7, reader("0".repeat(17) + "7").readSize(cells, 1, 9));
    InputReader in = reader("X".repeat(10_001));
    String message =
        assertThrows(InputException.class, () -> in.readCells(cells, new CellRow(1), 0))
            .getMessage();
    assertEquals("line 1: row has 10001 cells, expected 1", message);
  }

  @Test
  void fillerIsCountedFromWhereItBegan() {
    Tokens tokens = new Tokens(new StringReader(" "), false);
    tokens.peek();
    assertThrows(InputException.class, () -> tokens.skipFiller(-(16 << 20)));
    tokens.skipFiller(1 - (16 << 20));
    assertTrue(tokens.peek() == CharSource.END);
  }

  @Test
  void aCharacterThatIsCutOffIsFollowedByTheEnd() {
    CharSource source = source("\343\201");
    assertEquals(0xFFFD, source.peek());
    source.advance();
    assertEquals(CharSource.END, source.peek());
  }

  @Test
  void anAlphabetKnowsItsOwnCellsAndNoOthers() {
    Alphabet cells = new Alphabet("AZ");
    assertEquals(
        List.of(0, 1, 0, 1, -1, -1, -1, -1),
        IntStream.of('A', 'Z', 'a', 'z', 'B', 0, 256, -1)
            .map(cells::codeInEitherCase)
            .boxed()
            .toList());
  }
}
