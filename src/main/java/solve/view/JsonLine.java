package solve.view;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Writes one JSON object on one line. It holds only numbers, booleans and fixed words, so nothing
 * needs escaping.
 */
public final class JsonLine {
  private static final int PIECE = 1 << 13;

  private final Consumer<String> out;
  private String separator = "{";

  /** Starts a line that goes to {@code out} in pieces, as an array may have millions of items. */
  public JsonLine(Consumer<String> out) {
    this.out = out;
  }

  /** An output on which {@link JsonLine#end} adds {@code items} to each line as a last array. */
  public record EndingWith(String key, List<Integer> items, Consumer<String> out)
      implements Consumer<String> {
    @Override
    public void accept(String piece) {
      out.accept(piece);
    }
  }

  /** Appends an array of two, such as a cell. */
  public static StringBuilder pair(int first, int second, StringBuilder text) {
    return text.append('[').append(first).append(',').append(second).append(']');
  }

  /** Adds a value whose {@code toString} is its JSON. */
  public JsonLine add(String key, Object value) {
    out.accept(separator + "\"" + key + "\":" + value);
    separator = ",";
    return this;
  }

  /** Adds an array, with {@code json} giving each item's JSON. */
  public <T> JsonLine add(String key, List<T> items, Function<T, Object> json) {
    return addLong(key, items, (item, text) -> text.append(json.apply(item)));
  }

  /** Adds a long array, with no string for each item: that much garbage would grow the heap. */
  public <T> JsonLine addLong(String key, List<T> items, BiConsumer<T, StringBuilder> json) {
    add(key, "[");
    StringBuilder piece = new StringBuilder();
    String comma = "";
    for (T item : items) {
      json.accept(item, piece.append(comma));
      comma = ",";
      if (piece.length() >= PIECE) {
        out.accept(piece.toString());
        piece.setLength(0);
      }
    }
    out.accept(piece.append(']').toString());
    return this;
  }

  public void end() {
    if (out instanceof EndingWith last) {
      add(last.key, last.items, item -> item);
    }
    out.accept("}\n");
  }
}
