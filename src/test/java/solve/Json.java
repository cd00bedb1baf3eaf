package solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes apart the flat one-line objects that --json prints. */
public record Json(Map<String, String> values) {
  private static final Pattern MEMBER = Pattern.compile("\"(\\w+)\":(\"\\w+\"|[^\"]+)[,}]");

  public static Json parse(String line) {
    assertTrue(line.startsWith("{") && line.endsWith("}\n") && line.lines().count() == 1, line);
    Map<String, String> values = new LinkedHashMap<>();
    for (Matcher member = MEMBER.matcher(line); member.find(); ) {
      values.put(member.group(1), member.group(2));
    }
    return new Json(values);
  }

  public void assertKeys(String... keys) {
    assertEquals(List.of(keys), List.copyOf(values.keySet()));
  }

  public boolean is(String key) {
    return values.get(key).equals("true");
  }

  public int number(String key) {
    return Integer.parseInt(values.get(key));
  }

  /** All numbers of an array, however it is nested. */
  public int[] numbers(String key) {
    return Pattern.compile("-?\\d+")
        .matcher(values.get(key))
        .results()
        .mapToInt(found -> Integer.parseInt(found.group()))
        .toArray();
  }
}
