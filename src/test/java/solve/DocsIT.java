package solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every console block of the docs. A line of three dots stands for any lines. */
@EnabledOnOs(OS.LINUX)
class DocsIT {
  /** The pages run Python a thousand times, and the system's own starts soonest. */
  private static final String SET_UP =
      """
      PATH=$PROJECT:$JAVA_HOME/bin:$PATH
      [ -x /usr/bin/python3 ] && export PYTHON="${PYTHON:-/usr/bin/python3}"
      exec 2>&1
      """;

  @TempDir Path folder;

  /** JUnit warns of each link that leads out of its folder. */
  @AfterEach
  void removeTheLinkToTheLauncher() throws IOException {
    Files.deleteIfExists(folder.resolve("solve"));
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")),
              docs.filter(page -> page.toString().endsWith(".md")))
          .toList();
    }
  }

  private static List<MatchResult> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  private static Stream<String> withoutMeasurements(String output) {
    return output
        .replaceAll(" +\\d+ ms( +\\d+ MiB)?|peak: \\d+|\\s+slower than the judge.*", "")
        .lines();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void commandsPrintWhatThePageShows(Path page) throws Exception {
    Shell.sh(folder, "ln -s \"$PROJECT/solve\" . && cp -R \"$PROJECT/samples\" .").answer();
    for (MatchResult block : find("(?s)```console\n(.*?)```", Files.readString(page))) {
      for (MatchResult step : find("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)", block.group(1))) {
        String printed = Shell.sh(folder, SET_UP + step.group(1)).out();
        assertLinesMatch(
            withoutMeasurements(step.group(2))
                .map(line -> line.equals("...") ? ">>>>" : Pattern.quote(line)),
            withoutMeasurements(printed),
            step.group(1) + " printed:\n" + printed);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    for (MatchResult link : find("]\\(([^)#:]+)[)#]", Files.readString(page))) {
      assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group(1));
    }
  }

  @Test
  void theLibraryExampleIsTheOneThatIsBuilt() {
    List<MatchResult> blocks = find("(?s)```java\n(.*?)```", Samples.read("docs/library.md"));
    assertFalse(blocks.isEmpty());
    assertEquals(
        Samples.read("src/test/consumer/src/main/java/Example.java"), blocks.get(0).group(1));
  }
}
