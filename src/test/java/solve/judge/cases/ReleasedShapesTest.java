package solve.judge.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import solve.Command;

/**
 * A seed and a shape give the input that they gave in 1.2.0, which is where the hashes come from.
 */
class ReleasedShapesTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/shapes-1.2.0.txt", delimiter = ' ')
  void seedsOneAndTwoGiveTheSameInputs(String problem, String shape, String hash) throws Exception {
    Stream<String> inputs =
        Stream.of("1", "2")
            .map(seed -> Command.solve("gen", problem, "--shape", shape, "--seed", seed).answer());
    assertEquals(hash, StoredSuiteTest.sha256(inputs).substring(0, hash.length()));
  }
}
