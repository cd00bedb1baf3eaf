package solve.cops.cli;

import java.util.Locale;
import solve.cli.Source;
import solve.console.Streams;
import solve.cops.CityMap;
import solve.cops.io.AdjacencyListFormat;
import solve.cops.io.DimacsFormat;
import solve.cops.io.EdgeListFormat;
import solve.cops.io.Graph6Reader;
import solve.cops.io.MatrixFormat;
import solve.input.InputReader;

/** The ways to write a map for cops. */
enum MapFormat {
  MATRIX("N, then N rows of N cells: 1 for an alley, else 0"),
  EDGES("N and M, then M lines of two corners that an alley joins"),
  GRAPH6("graphs in graph6, one a line"),
  ADJLIST("on each line a corner, and then its neighbours"),
  DIMACS("p edge N M, then M lines e U V");

  /** What a person at the keyboard is asked for. */
  final String awaited;

  MapFormat(String awaited) {
    this.awaited = awaited;
  }

  /** Reads one map and, but for a list that has no count, nothing past its end. */
  CityMap readMap(InputReader in, Streams streams) {
    return switch (this) {
      case MATRIX -> MatrixFormat.readMap(in);
      case EDGES -> EdgeListFormat.readMap(in);
      case DIMACS -> DimacsFormat.readMap(in);
      case ADJLIST -> readList(in, streams).map();
      case GRAPH6 -> throw new IllegalStateException("a stream is no one map");
    };
  }

  /** Reads a whole input that is one bare map. */
  CityMap readBare(Source source, Streams streams) {
    return switch (this) {
      case MATRIX -> MatrixFormat.readBare(source.reader(streams, awaited));
      case EDGES -> EdgeListFormat.read(source.reader(streams, awaited)).map();
      case DIMACS -> DimacsFormat.read(source.reader(streams, awaited));
      case ADJLIST -> readMap(source.reader(streams, awaited), streams);
      case GRAPH6 -> new Graph6Reader(source.open(streams, awaited), source.strict()).onlyMap();
    };
  }

  /** A header or weights may still read as alleys, so it tells what it has read. */
  static AdjacencyListFormat.Labelled readList(InputReader in, Streams streams) {
    AdjacencyListFormat.Labelled list = AdjacencyListFormat.read(in);
    streams.err.print("cops: " + list.summary() + "\n");
    return list;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
