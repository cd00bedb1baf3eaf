package solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.answered;
import static solve.Command.pipe;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.Samples.Sample;
import solve.input.InputReader;
import solve.judge.Problem;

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
    String written = rewritten(TestAccess.problem(sample.problem()), sample.input());
    assertEquals(sample.input(), written);
  }

  private static <I> String rewritten(Problem<I> problem, String input) {
    return problem.write(
        problem.read(new InputReader(new ByteArrayInputStream(input.getBytes(UTF_8)), false)));
  }

  static Stream<Sample> withinTheJudgesLimits() throws IOException {
    return Samples.all().stream().filter(sample -> !sample.isExtended());
  }

  @ParameterizedTest
  @MethodSource("withinTheJudgesLimits")
  void passesStrict(Sample sample) {
    assertEquals(sample.expected(), pipe(sample.input(), sample.problem(), "--strict").answer());
  }

  static Stream<Sample> withinBruteForce() throws IOException {
    return Samples.all().stream()
        .filter(
            sample ->
                sample.problem().matches("juggernaut|surveil")
                    && !sample.path().toString().contains("many"));
  }

  @ParameterizedTest
  @MethodSource("withinBruteForce")
  void bruteForceAgrees(Sample sample) {
    assertEquals(
        sample.expected(), pipe(sample.input(), sample.problem(), "--brute-force").answer());
  }

  @ParameterizedTest
  @MethodSource("solve.Samples#all")
  void itsOwnCertificateIsVerified(Sample sample) {
    String input = sample.path().toString();
    String proof = Command.solve(sample.problem(), input, "--proof").answer();
    String verdict = pipe(proof, sample.problem(), input, "--verify", "-").answer();
    boolean isGraded = sample.expected().equals("OK\n");
    assertTrue(
        verdict.matches("VERIFIED\n" + (isGraded ? "-?\\d+\n" : sample.expected())), verdict);
  }

  static List<Path> storedCertificates() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("samples", "proofs"))) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  /** These are what users have stored. They must never be made anew. */
  @ParameterizedTest
  @MethodSource("storedCertificates")
  void aStoredCertificateIsStillVerified(Path proof) throws IOException {
    String input = proof.getFileName().toString().replace(".proof", ".in");
    Sample sample =
        Samples.all().stream().filter(any -> any.path().endsWith(input)).findAny().orElseThrow();
    assertEquals(
        answered("VERIFIED\n" + sample.expected()),
        Command.solve(sample.problem(), sample.path().toString(), "--verify", proof.toString()));
  }
}
