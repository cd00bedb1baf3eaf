package solve.judge.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.TestAccess;
import solve.judge.Problem;

/** The suites are those that were chosen. The tests in src/tools show that they are good ones. */
class StoredSuiteTest {
  @ParameterizedTest
  @CsvSource({
    "cops, 35d62202f6aa3289dd256430c8e1a1fbad623b80dd601344040af4beb79aedb5",
    "juggernaut, 18b1d17c826b317a1b0c12cc34685a09259e91b37c00db7f1c8b219f46649af3",
    "surveil, d30eca50daba839e842f9f6dcffe3ca5bfa00af7bdcd8e4a06cbc6d2e7ee4a87"
  })
  void theNamesAndTheInputsArePinned(String problem, String hash) throws Exception {
    assertEquals(hash, sha256(texts(TestAccess.problem(problem))));
  }

  @ParameterizedTest
  @CsvSource({"juggernaut, 141", "surveil, 152"})
  void smallCasesComeFirst(String problem, int sorted) {
    List<Integer> sizes =
        texts(TestAccess.problem(problem))
            .limit(sorted)
            .map(text -> Integer.valueOf(text.split("\n", 3)[1]))
            .toList();
    assertEquals(sizes.stream().sorted().toList(), sizes);
  }

  @Test
  void releasedCasesKeepTheirNumbers() throws Exception {
    assertEquals(
        "d4c2bd334eb71717bac0fe96b453fea02ecbcae8e4a090936d4d023f3c75d07a",
        sha256(texts(TestAccess.problem("surveil")).limit(152)));
  }

  private static <I> Stream<String> texts(Problem<I> problem) {
    return problem.suite().entrySet().stream()
        .map(next -> next.getKey() + "\n" + problem.write(next.getValue().get()));
  }

  static String sha256(Stream<String> texts) throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    texts.forEach(text -> digest.update(text.getBytes(UTF_8)));
    return HexFormat.of().formatHex(digest.digest());
  }
}
