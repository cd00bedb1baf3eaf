package solve.cops.cli;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import solve.cli.Source;
import solve.console.Streams;
import solve.cops.CityMap;
import solve.cops.io.AdjacencyListFormat;
import solve.cops.io.DimacsFormat;
import solve.cops.io.EdgeListFormat;
import solve.cops.io.Graph6Reader;
import solve.cops.io.MatrixFormat;
import solve.input.InputException;
import solve.input.InputReader;

/** The input formats that {@code solve cops --format} takes. */
enum MapFormat {
  MATRIX("N, then N rows of N cells: 1 for an alley, else 0"),
  EDGES("N and M, then M lines of two corners that an alley joins"),
  GRAPH6("graphs in graph6, one a line"),
  ADJLIST("on each line a corner, and then its neighbours"),
  DIMACS("p edge N M, then M lines e U V");

  /** The description of the format in the prompt for input typed at a terminal. */
  final String awaited;

  MapFormat(String awaited) {
    this.awaited = awaited;
  }

  /** Reads one map and nothing past it, except that an adjacency list runs to the input's end. */
  CityMap readMap(InputReader in, Streams streams) {
    return hinted(
        () ->
            switch (this) {
              case MATRIX -> MatrixFormat.readMap(in);
              case EDGES -> EdgeListFormat.readMap(in, noticesTo(streams));
              case DIMACS -> DimacsFormat.readMap(in);
              case ADJLIST -> readList(in, streams).map();
              case GRAPH6 -> throw new IllegalStateException("a stream is no one map");
            });
  }

  /** Reads a whole input that is one bare map. */
  CityMap readBare(Source source, Streams streams) {
    return hinted(
        () ->
            switch (this) {
              case MATRIX -> MatrixFormat.readBare(source.reader(streams, awaited));
              case EDGES ->
                  EdgeListFormat.read(source.reader(streams, awaited), noticesTo(streams));
              case DIMACS -> DimacsFormat.read(source.reader(streams, awaited));
              case ADJLIST -> readList(source.reader(streams, awaited), streams).map();
              case GRAPH6 ->
                  new Graph6Reader(source.open(streams, awaited), source.strict()).onlyMap();
            });
  }

  static AdjacencyListFormat.Labelled readList(InputReader in, Streams streams) {
    AdjacencyListFormat.Labelled list = AdjacencyListFormat.read(in);
    noticesTo(streams).accept(list.summary());
    return list;
  }

  private static Consumer<String> noticesTo(Streams streams) {
    return notice -> streams.err.print("cops: " + notice + "\n");
  }

  static <T> T hinted(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException e) {
      throw hinted(e);
    }
  }

  /** Returns the error with the list of formats appended. The file's format is never guessed. */
  static InputException hinted(InputException fault) {
    return new InputException(
        fault.getMessage() + "; --format takes matrix, edges, adjlist, dimacs or graph6");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
