package solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static solve.Command.answered;
import static solve.Command.pipe;

import java.io.ByteArrayInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.Samples.Sample;
import solve.cli.Wired;
import solve.judge.Problem;
import solve.text.InputReader;

class GoldenTest {
  @ParameterizedTest
  @MethodSource("solve.Samples#all")
  void givesTheExpectedAnswerWithAndWithoutPicocli(Sample sample) {
    Command expected = answered(sample.expected());
    assertEquals(expected, pipe(sample.input(), sample.problem()));
    assertEquals(expected, pipe(sample.input(), sample.problem(), "-"));
    assertEquals(expected, Command.solve(sample.problem(), sample.path().toString()));
    assertEquals(expected, Command.solve(sample.problem(), "--", sample.path().toString()));
  }

  @ParameterizedTest
  @MethodSource("solve.Samples#all")
  void isWrittenBackAsItWasRead(Sample sample) {
    String written = rewritten(Wired.problem(sample.problem()), sample.input());
    assertEquals(sample.input(), written);
  }

  private static <I> String rewritten(Problem<I> problem, String input) {
    return problem.write(
        problem.read(new InputReader(new ByteArrayInputStream(input.getBytes(UTF_8)), false)));
  }

  @ParameterizedTest
  @MethodSource("solve.Samples#all")
  void secondOpinionsAgree(Sample sample) {
    if (!sample.isExtended()) {
      assertEquals(sample.expected(), pipe(sample.input(), sample.problem(), "--strict").answer());
    }
    if (!sample.problem().equals("cops") && !sample.path().toString().contains("many")) {
      assertEquals(
          sample.expected(), pipe(sample.input(), sample.problem(), "--brute-force").answer());
    }
  }
}
