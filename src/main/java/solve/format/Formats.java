package solve.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import solve.cops.CityMap;
import solve.cops.Rules;
import solve.cops.io.AdjacencyListFormat;
import solve.cops.io.CopsInput;
import solve.cops.io.DimacsFormat;
import solve.cops.io.EdgeListFormat;
import solve.cops.io.Graph6Reader;
import solve.cops.io.Graph6Writer;
import solve.cops.io.MatrixFormat;
import solve.input.InputReader;
import solve.juggernaut.Field;
import solve.juggernaut.io.FieldFormat;
import solve.surveil.Corridor;
import solve.surveil.io.CorridorFormat;

/**
 * Reads and writes the judges' inputs. Reading takes the same forms as the command line, and
 * refuses any other with an {@link IllegalArgumentException} that names the line and the cause.
 * Writing gives the judge's exact layout.
 */
public final class Formats {
  private Formats() {}

  /** Reads a bare map, or the map of a grader file. */
  public static CityMap readMap(String text) {
    return readCops(text).map();
  }

  /** Reads N and M, and then M pairs of corners. If these count from 1, U becomes corner U - 1. */
  public static CityMap readEdgeList(String text) {
    return EdgeListFormat.read(reader(text), notice -> {});
  }

  /** Reads rows of a corner and its neighbours. The lowest number becomes corner 0, and so on. */
  public static CityMap readAdjacencyList(String text) {
    return AdjacencyListFormat.read(reader(text)).map();
  }

  /** Reads a graph of DIMACS or PACE. Its vertex U becomes corner U - 1. */
  public static CityMap readDimacs(String text) {
    return DimacsFormat.read(reader(text));
  }

  /** Reads just one graph, in graph6 or sparse6. */
  public static CityMap readGraph6(String text) {
    return new Graph6Reader(new ByteArrayInputStream(text.getBytes(UTF_8)), false).onlyMap();
  }

  /** Reads a map, its flag and its robber. He throws if a chase reaches an illegal move of his. */
  public static GraderFile readGraderFile(String text) {
    CopsInput input = readCops(text);
    if (!input.graded()) {
      throw new IllegalArgumentException("this is a bare map: no flag follows it");
    }
    return new GraderFile(input.map(), input.robber());
  }

  /** Reads a field, with any number of legions. */
  public static Field readField(String text) {
    return FieldFormat.read(reader(text), Field.MAX_SIZE * Field.MAX_SIZE);
  }

  /** Reads a corridor. */
  public static Corridor readCorridor(String text) {
    return CorridorFormat.read(reader(text));
  }

  /** Writes a bare map. */
  public static String write(CityMap map) {
    return MatrixFormat.write(CopsInput.bare(map));
  }

  /** Writes a map as one line of graph6, with its line end. */
  public static String writeGraph6(CityMap map) {
    return Graph6Writer.write(map);
  }

  /** Writes a grader file. */
  public static String write(GraderFile file) {
    return MatrixFormat.write(new CopsInput(file.map(), true, file.robber()));
  }

  /** Writes a field. */
  public static String write(Field field) {
    return FieldFormat.write(field);
  }

  /** Writes a corridor. */
  public static String write(Corridor corridor) {
    return CorridorFormat.write(corridor);
  }

  private static CopsInput readCops(String text) {
    return MatrixFormat.read(reader(text), Rules.ROBBER_MUST_MOVE);
  }

  private static InputReader reader(String text) {
    return new InputReader(new StringReader(text), false);
  }
}
