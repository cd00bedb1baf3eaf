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

  /**
   * Returns the map in an adjacency matrix, which may be bare or the start of a grader file.
   *
   * @throws IllegalArgumentException if the text is malformed
   */
  public static CityMap readMap(String text) {
    return readCops(text).map();
  }

  /**
   * Returns the map in an edge list: N and M, then M pairs of corners. If the corners count from 1,
   * U becomes corner U - 1.
   *
   * @throws IllegalArgumentException if the text is malformed
   */
  public static CityMap readEdgeList(String text) {
    return EdgeListFormat.read(reader(text), notice -> {});
  }

  /**
   * Returns the map in an adjacency list, whose rows are a corner and its neighbours. The corners
   * are renumbered from 0, in ascending order.
   *
   * @throws IllegalArgumentException if the text is malformed or ambiguous
   */
  public static CityMap readAdjacencyList(String text) {
    return AdjacencyListFormat.read(reader(text)).map();
  }

  /**
   * Returns the map in a DIMACS or PACE graph. Vertex U becomes corner U - 1.
   *
   * @throws IllegalArgumentException if the text is malformed
   */
  public static CityMap readDimacs(String text) {
    return DimacsFormat.read(reader(text));
  }

  /**
   * Returns the map in a line of graph6 or sparse6.
   *
   * @throws IllegalArgumentException unless the text is exactly one graph, of 1 to {@link
   *     CityMap#MAX_CORNERS} corners
   */
  public static CityMap readGraph6(String text) {
    return new Graph6Reader(new ByteArrayInputStream(text.getBytes(UTF_8)), false).onlyMap();
  }

  /**
   * Returns the map and the robber in a grader file. The robber throws {@link
   * IllegalArgumentException} when he is asked for a move of his table that follows no alley.
   *
   * @throws IllegalArgumentException if the text is malformed, or is a bare map
   */
  public static GraderFile readGraderFile(String text) {
    CopsInput input = readCops(text);
    if (!input.graded()) {
      throw new IllegalArgumentException("this is a bare map: no flag follows it");
    }
    return new GraderFile(input.map(), input.robber());
  }

  /**
   * Returns the field in the text, which may have any number of legions.
   *
   * @throws IllegalArgumentException if the text is malformed
   */
  public static Field readField(String text) {
    return FieldFormat.read(reader(text), Field.MAX_SIZE * Field.MAX_SIZE);
  }

  /**
   * Returns the corridor in the text.
   *
   * @throws IllegalArgumentException if the text is malformed
   */
  public static Corridor readCorridor(String text) {
    return CorridorFormat.read(reader(text));
  }

  /** Returns a map as the judge's text: N, then the adjacency matrix. */
  public static String write(CityMap map) {
    return MatrixFormat.write(CopsInput.bare(map));
  }

  /** Returns a map as one line of graph6, with its line end. */
  public static String writeGraph6(CityMap map) {
    return Graph6Writer.write(map);
  }

  /**
   * Returns a grader file's text: the map, the flag and, if there is a robber, his table of moves.
   *
   * @throws IllegalArgumentException if the robber came from {@link #readGraderFile} and has a move
   *     that follows no alley
   */
  public static String write(GraderFile file) {
    return MatrixFormat.write(new CopsInput(file.map(), true, file.robber()));
  }

  /** Returns a field as text, in the judge's layout. */
  public static String write(Field field) {
    return FieldFormat.write(field);
  }

  /** Returns a corridor as text, in the judge's layout. */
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
