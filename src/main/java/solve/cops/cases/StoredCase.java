package solve.cops.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import solve.cops.CityMap;
import solve.cops.io.CopsInput;
import solve.cops.io.Graph6Reader;

/** Reads a built-in case: "best", "mirrored" or a seed for its robber, then its map in graph6. */
public final class StoredCase {
  private StoredCase() {}

  public static CopsInput parse(String text) {
    String[] words = text.split(" ", 2);
    CityMap map =
        new Graph6Reader(new ByteArrayInputStream(words[1].getBytes(UTF_8)), false).onlyMap();
    return switch (words[0]) {
      case "best" -> GraderFiles.withBestRobber(map);
      case "mirrored" -> GraderFiles.withMirroredRobber(map);
      default -> GraderFiles.withRandomRobber(map, Integer.parseInt(words[0]));
    };
  }
}
