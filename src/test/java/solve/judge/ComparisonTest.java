package solve.judge;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.TestAccess;
import solve.input.Text;

class ComparisonTest {
  private static final Comparison COPS = new Comparison(List.of(TestAccess.problem("cops")));

  @Test
  void onlyCopsHasAReasonUnderFail() {
    assertEquals(
        Optional.of("line 2: expected '1', got '2'"),
        new Comparison(List.of(TestAccess.problem("surveil")))
            .firstDifference("FAIL\n1", "FAIL\n2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a\\nb\\n        | a\\r\\nb              | same
          a\\rb           | a \\t\\nb\\s\\n \\n\\n | same
          FAIL\\nwhy\\n   | FAIL\\n               | same
          PARTFAIL\\n     | PARTFAIL\\nbecause    | same
          FAIL\\nwhy\\n   | FAIL\\nwhy\\nmore     | line 3: expected the end of the output, got 'more'
          a\\nFAIL\\nwhy  | a\\nFAIL\\nother      | line 3: expected 'why', got 'other'
          FAIL            | PARTFAIL              | line 1: expected 'FAIL', got 'PARTFAIL'
          YES             | \\nYES                | line 1: expected 'YES', got a blank line
          YES             | \\sYES                | line 1: expected 'YES', got ' YES'
          YES             | yes                   | line 1: expected 'YES', got 'yes'
          Undertaker\\n0  | Undertaker\\n         | line 2: expected '0', got the end of the output
          OK              | \\33[2JOK             | line 1: expected 'OK', got '\\x1b[2JOK'
          """)
  void findsTheFirstDifference(String expected, String actual, String difference) {
    assertEquals(
        difference,
        COPS.firstDifference(expected.translateEscapes(), actual.translateEscapes())
            .orElse("same"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a\\nb | a b          | only the spacing differs
          YES   | yes          | only the letter case differs
          a\\nb | A B          | only letter case and spacing differ
          a\\nb | ?\\na\\n?\\nb | the answer is there, but with extra lines
          a\\nb | b\\na        | ''
          ''    | a            | ''
          """)
  void namesANearMiss(String expected, String actual, String note) {
    assertEquals(
        note,
        Comparison.nearMiss(expected.translateEscapes(), actual.translateEscapes()).orElse(""));
  }

  @Test
  void cutsLongLines() {
    String sixty = "x".repeat(60);
    assertEquals(
        "line 1: expected '" + sixty + "', got '" + sixty + "...'",
        COPS.firstDifference(sixty, sixty + "x").orElseThrow());
  }

  @Test
  void dropsAByteOrderMark() {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertEquals("YES\n", Text.decode("\ufeffYES\n".getBytes(charset)));
      assertEquals("", Text.decode("\ufeff".getBytes(charset)));
    }
    assertEquals("7", Text.decode(new byte[] {'7'}));
  }
}
