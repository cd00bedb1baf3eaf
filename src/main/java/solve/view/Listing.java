package solve.view;

import java.util.function.IntFunction;

/** Formats lists, shortened to keep an explanation to one screen. */
public final class Listing {
  private static final int MOST_LINES = 11;
  private static final int FIRST_LINES = 6;
  private static final int LAST_LINES = 4;

  private Listing() {}

  /** Returns an indented line for each item. The middle of a long list is replaced by a count. */
  public static String lines(int count, Style style, IntFunction<String> item) {
    StringBuilder text = new StringBuilder();
    int head = count > MOST_LINES ? FIRST_LINES : count;
    for (int index = 0; index < head; index++) {
      text.append("  ").append(item.apply(index)).append('\n');
    }
    if (head < count) {
      text.append("  ... " + (count - head - LAST_LINES) + " more" + style.whereToSeeAll() + "\n");
      for (int index = count - LAST_LINES; index < count; index++) {
        text.append("  ").append(item.apply(index)).append('\n');
      }
    }
    return text.toString();
  }
}
