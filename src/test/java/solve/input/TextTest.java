package solve.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aMarkNamesTheCharset(Charset charset) {
    assertEquals("café", Text.decode("\uFEFFcafé".getBytes(charset), ISO_8859_1));
    assertEquals("", Text.decode("\uFEFF".getBytes(charset), ISO_8859_1));
  }

  @Test
  void withoutAMarkTheGivenCharsetIsUsed() {
    for (String text : new String[] {"", "ÿ", "ï»", "café"}) {
      assertEquals(text, Text.decode(text.getBytes(ISO_8859_1), ISO_8859_1));
    }
  }
}
