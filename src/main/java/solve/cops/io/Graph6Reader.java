package solve.cops.io;

import java.io.InputStream;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Optional;
import solve.cops.CityMap;
import solve.input.Characters;
import solve.input.InputException;
import solve.input.Text;
import solve.input.Tokens;

/**
 * Reads nauty's graph6 and sparse6, one graph a line. Each character holds six bits, the high one
 * first, plus 63. The size is one character, or {@code ~} and three.
 */
public final class Graph6Reader {
  /** The most vertices of a small graph: one that costs less to solve than to parse with care. */
  public static final int SMALL = 20;

  private static final List<String> HEADERS = List.of(">>graph6<<", ">>sparse6<<");
  private static final int LONGEST_HEADER = 20;
  private static final int LONGEST_FENCE = 20;
  static final int BITS = 6;
  static final int ZERO = '?';
  static final int LONG_SIZE = '~' - ZERO;

  private final Tokens in;
  private final boolean strict;

  /** The last character read, of which the low {@code unread} bits are still to come. */
  private int bits;

  private int unread;

  /** Where the characters of the graph being read are copied, if the caller wants them. */
  private Optional<StringBuilder> echo = Optional.empty();

  public Graph6Reader(InputStream in, boolean strict) {
    this.in = new Tokens(Text.reader(in), strict);
    this.strict = strict;
    this.in.refuseIfCompressed();
  }

  /** Reads an input of exactly one graph, and returns its map, or empty if it has no vertices. */
  public Optional<CityMap> only() {
    if (!hasNext()) {
      throw in.refusal("expected exactly one graph, but the input has none");
    }
    Optional<CityMap> map = next(Optional.empty());
    if (hasNext()) {
      throw in.refusal("expected exactly one graph, but the input has several");
    }
    return map;
  }

  /** Reads an input of exactly one graph, which must have a vertex, and returns its map. */
  public CityMap onlyMap() {
    return only().orElseThrow(() -> new InputException("the graph has no corner, so it is no map"));
  }

  private static int denseLength(int corners) {
    return 1 + (corners * (corners - 1) / 2 + BITS - 1) / BITS;
  }

  /** Skips to the start of the next graph, and returns whether there is one. */
  public boolean hasNext() {
    while (findLine()) {
      if (!skipHeader() || !Characters.endsLine(in.peek())) {
        return true;
      }
      endLine("the header");
    }
    return false;
  }

  /**
   * Consumes and returns the buffered lines ahead that are valid graph6 of 2 to {@link #SMALL}
   * vertices, each with its LF. Returns "" if there are none, or if strict.
   */
  public String takeSmallGraphs() {
    CharBuffer text = in.buffered();
    int end = 0;
    int lines = 0;
    for (int length; !strict && (length = smallGraphAt(text, end)) > 0; lines++) {
      end += length;
    }
    return in.takeLines(end, lines);
  }

  /** Returns the length, with its LF, of the small graph's line at {@code from}, or 0 if none. */
  private static int smallGraphAt(CharBuffer text, int from) {
    int corners = from < text.length() ? text.charAt(from) - ZERO : 0;
    int end = from + denseLength(corners);
    if (corners < 2 || corners > SMALL || end >= text.length() || text.charAt(end) != '\n') {
      return 0;
    }
    int digits = 0;
    for (int place = from; place < end; place++) {
      digits |= text.charAt(place) - ZERO;
    }
    int padding = BITS * (end - from - 1) - corners * (corners - 1) / 2;
    return digits >> BITS == 0 && (text.charAt(end - 1) - ZERO) % (1 << padding) == 0
        ? end + 1 - from
        : 0;
  }

  /** Decodes the graph at index {@code from} of a result of {@link #takeSmallGraphs}. */
  public static CityMap smallGraph(String lines, int from) {
    int corners = lines.charAt(from) - ZERO;
    CityMap.Builder map = new CityMap.Builder(corners);
    int window = 0;
    for (int v = 1, held = 0, next = from + 1; v < corners; v++) {
      for (; held < v; held += BITS) {
        window = window << BITS | (lines.charAt(next++) - ZERO);
      }
      held -= v;
      for (int left = (window >> held) & ((1 << v) - 1); left != 0; left &= left - 1) {
        map.addAlley(v - 1 - Integer.numberOfTrailingZeros(left), v);
      }
    }
    return map.build();
  }

  /**
   * Reads one graph, up to its line end and no further. Returns empty if it has no vertices.
   *
   * @param text if present, receives the graph's characters
   */
  public Optional<CityMap> next(Optional<StringBuilder> text) {
    echo = text;
    int first = in.peek();
    if (first == ';' || first == '&') {
      throw in.refusal(
          first == '&'
              ? "this is digraph6, but only graph6 and sparse6 are read: a map has no one-way alleys"
              : "this is incremental sparse6: convert it with nauty's copyg -s");
    }
    long line = in.line();
    if (first == ':') {
      take();
    }
    int corners = readSize();
    unread = 0;
    CityMap map = corners == 0 ? null : first == ':' ? readSparse(corners) : readDense(corners);
    endLine("the graph");
    return map == null ? Optional.empty() : Optional.of(CopsLimits.checked(map, strict, line));
  }

  /**
   * Skips comments, backtick fences and blank space, and returns whether data follows. A semicolon
   * or ~~~ is not skipped, since a graph may start with it.
   */
  private boolean findLine() {
    long from = in.offset();
    for (int next = in.peek(); next != Tokens.END; next = in.peek()) {
      if (!strict && (next == '#' || isFence())) {
        in.skipLine(from);
      } else if (!strict
          && (Characters.endsLine(next) || Characters.isBlank(next) || next == '"')) {
        in.skipFiller(from);
      } else {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a Markdown fence is next. A graph that starts with ``` is far longer. */
  private boolean isFence() {
    for (int place = 0; in.startsWith("```") && place < LONGEST_FENCE; place++) {
      if (Characters.endsLine(in.ahead(place))) {
        return true;
      }
    }
    return false;
  }

  private void endLine(String record) {
    if (in.findItemOrEndLine()) {
      throw in.refusal("data after the end of " + record + ": " + Characters.describe(in.peek()));
    }
  }

  private boolean skipHeader() {
    if (in.peek() != '>') {
      return false;
    }
    StringBuilder header = new StringBuilder();
    while (header.indexOf("<<") < 0
        && header.length() < LONGEST_HEADER
        && !Characters.endsLine(in.peek())) {
      header.appendCodePoint(in.peek());
      in.advance();
    }
    if (!HEADERS.contains(header.toString())) {
      throw in.refusal("the header is '" + header + "', expected " + String.join(" or ", HEADERS));
    }
    return true;
  }

  private int readSize() {
    long size = digit("the size");
    if (size == LONG_SIZE) {
      size = digit("the size");
      int more = size == LONG_SIZE ? 6 : 2;
      size %= LONG_SIZE;
      for (; more > 0; more--) {
        size = size << BITS | digit("the size");
      }
    }
    int min = strict ? CopsLimits.JUDGE_MIN_CORNERS : 0;
    int max = CopsLimits.maxCorners(strict);
    if (size < min || size > max) {
      throw in.refusal("the size is " + size + ", expected " + min + " to " + max);
    }
    return (int) size;
  }

  /** Reads the edges of graph6: a bit for each of the pairs (0,1), (0,2), (1,2), (0,3)... */
  private CityMap readDense(int corners) {
    CityMap.Builder map = new CityMap.Builder(corners);
    for (int v = 1; v < corners; v++) {
      for (int u = 0; u < v; u++) {
        if (bit() == 1) {
          map.addAlley(u, v);
        }
      }
    }
    if (bits % (1 << unread) != 0) {
      throw in.refusal("the last character has bits set past the last pair of corners");
    }
    return map.build();
  }

  /**
   * Reads the edges of sparse6: pairs of a bit, which increments the current vertex v, and a vertex
   * u. If u is higher, v jumps to it; if not, uv is an edge. Padding is an incomplete pair, or
   * takes v past the last vertex.
   */
  private CityMap readSparse(int corners) {
    CityMap.Builder map = new CityMap.Builder(corners);
    int width = Integer.SIZE - Integer.numberOfLeadingZeros(corners - 1);
    for (int v = 0, pairs = 0; v < corners && pairs < EdgeListFormat.MAX_ALLEYS; pairs++) {
      int pair = 0;
      for (int count = 0; count <= width; count++) {
        if (unread == 0 && in.isAtEndOfItem()) {
          return map.build();
        }
        pair = pair << 1 | bit();
      }
      int u = pair & ((1 << width) - 1);
      v += pair >> width;
      if (u > v || v >= corners) {
        v = Math.max(u, v);
      } else if (u == v) {
        throw in.refusal("a loop: no alley joins corner " + u + " to itself");
      } else {
        map.addAlley(u, v);
      }
    }
    return map.build();
  }

  private int bit() {
    if (unread == 0) {
      bits = digit("the graph");
      unread = BITS;
    }
    return bits >> --unread & 1;
  }

  private int digit(String part) {
    int next = in.peek();
    if (Characters.endsLine(next)) {
      throw in.refusal("the line ends before " + part + " does");
    }
    if (next < ZERO || next > ZERO + LONG_SIZE) {
      throw in.refusal(
          "unknown character: "
              + Characters.describe(next)
              + ", expected graph6, which has ? to ~");
    }
    return take() - ZERO;
  }

  private int take() {
    int next = in.peek();
    in.advance();
    if (echo.isPresent()) {
      echo.get().append((char) next);
    }
    return next;
  }
}
