package solve.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import solve.input.Characters;
import solve.input.FileException;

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
    assertEquals("a \\xa0\\u200b가", Printable.printable("a \u00a0\u200b가"));
    assertEquals("'\\x80' (U+0080)", Characters.describe(0x80));
  }

  @Test
  void aListIsAbridgedOnlyPastElevenLines() {
    assertFalse(Listing.lines(11, Style.PLAIN, Integer::toString).contains("more"));
    assertTrue(Listing.lines(12, Style.PLAIN, Integer::toString).contains("  5\n  ... 2 more"));
  }

  @Test
  void aFailureOnAFileIsPutInWords() {
    assertEquals(
        List.of(
            "cannot write a: permission denied",
            "cannot write a: a file of that name is in the way"),
        Stream.of(new AccessDeniedException("a"), new FileAlreadyExistsException("a"))
            .map(failure -> new FileException("write a", failure).getMessage())
            .toList());
  }

  @Test
  void aWordReachesAProgramOnWindows() {
    assertEquals("print(\\\"a\\\\\\\")", Words.forWindows("python.exe", "print(\"a\\\")"));
    assertEquals("\"a&b\"\"\"", Words.forWindows("run.BAT", "a&b\""));
  }
}
