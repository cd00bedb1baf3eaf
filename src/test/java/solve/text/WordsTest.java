package solve.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void quotesOnlyWhatAShellWouldChange() {
    assertEquals(
        List.of("./a.out", "'a b'", "'it'\\''s'", "''", "$'\\012 ~\\177\\134\\047\\303\\251'"),
        Stream.of("./a.out", "a b", "it's", "", "\n ~\177\\'é").map(Words::shellQuoted).toList());
  }

  @Test
  void secondsArePlainDecimals() {
    assertEquals(
        "1.5 10",
        Words.seconds(Duration.ofMillis(1500)) + " " + Words.seconds(Duration.ofSeconds(10)));
  }

  @Test
  void invisibleCharactersAreSpelledOut() {
    assertEquals("a \\xa0\\u200b가", Characters.printable("a \u00a0\u200b가"));
    assertEquals("'\\x80' (U+0080)", Characters.describe(0x80));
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
