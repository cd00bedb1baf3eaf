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
  /** The most corners of a graph that costs less to solve than to read with care. */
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

  /** The characters of the last graph, if they are kept. */
  private Optional<StringBuilder> echo = Optional.empty();

  public Graph6Reader(InputStream in, boolean strict) {
    this.in = new Tokens(Text.reader(in), strict);
    this.strict = strict;
    this.in.refuseIfCompressed();
  }

  /** Reads a whole input that must hold just one graph. */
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

  /** The same, for a graph that must be a map. */
  public CityMap onlyMap() {
    return only().orElseThrow(() -> new InputException("the graph has no corner, so it is no map"));
  }

  private static int denseLength(int corners) {
    return 1 + (corners * (corners - 1) / 2 + BITS - 1) / BITS;
  }

  /** Moves to the next graph; false after the last. */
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
   * Takes the lines ahead that have arrived and are faultless graph6 of {@link #SMALL} graphs, each
   * with its LF. There may be none.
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

  /** The length of the line, with its LF, or 0. */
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

  /** The graph that starts at a place in what {@link #takeSmallGraphs} gave. */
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
   * Reads a graph, up to its line end and no further. The graph of no corners is no map.
   *
   * @param text if given, is told the graph's characters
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

  /** Passes over comments, fences and blank space. A graph may start with ; or with ~~~. */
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

  /** A graph may start with three backticks too, but is then far longer. */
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

  /** graph6 has a bit for each of the pairs (0,1), (0,2), (1,2), (0,3)... */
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
   * sparse6 has pairs of a bit, which moves on to the next corner v, and a corner u, which v jumps
   * to if it is higher and is joined to if not. Padding is cut off or takes v past the last corner.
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
