package solve.surveil;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable square corridor of students, teachers, obstacles and empty cells. */
@SuppressWarnings("EnumOrdinal") // Ordinals pack the cells into bytes, and never leave the package.
public final class Corridor {
  /** The longest side that a corridor may have. */
  public static final int MAX_SIZE = 5_000;

  /** What a cell holds. */
  public enum Content {
    /** Nothing, written X. */
    EMPTY,
    /** A student, written S. */
    STUDENT,
    /** A teacher, written T. */
    TEACHER,
    /** An obstacle that is already there, written O. */
    OBSTACLE;

    /** Returns this content's letter in the input format: X, S, T or O. */
    public char letter() {
      return LETTERS.charAt(ordinal());
    }
  }

  // The ordinals of Content, as bytes for the hot loops.
  static final byte EMPTY = 0;
  static final byte STUDENT = 1;
  static final byte TEACHER = 2;

  private static final int SHOWN_CELLS = 1_000;
  private static final String LETTERS = "XSTO";
  private static final Content[] CONTENTS = Content.values();

  private final int size;

  /** The ordinal of each cell's content, at its <em>place</em>: {@code row * size + column}. */
  private final byte[] cells;

  private final int[] counts;

  private Corridor(Builder builder) {
    size = builder.size;
    cells = Arrays.copyOf(builder.cells, builder.cells.length);
    counts = Arrays.copyOf(builder.counts, builder.counts.length);
  }

  /**
   * Returns the corridor with these rows, each a string of X, S, T and O such as {@code "TXS"}.
   *
   * @throws IllegalArgumentException if a row has another letter, or the rows do not make a square
   *     of side 1 to {@link #MAX_SIZE}
   */
  public static Corridor of(String... rows) {
    Builder builder = new Builder(rows.length);
    for (int row = 0; row < rows.length; row++) {
      if (rows[row].length() != rows.length || !rows[row].matches("[" + LETTERS + "]*")) {
        throw new IllegalArgumentException(
            "row " + row + " is not " + rows.length + " of the letters " + LETTERS);
      }
      for (int column = 0; column < rows.length; column++) {
        builder.set(row, column, CONTENTS[LETTERS.indexOf(rows[row].charAt(column))]);
      }
    }
    return builder.build();
  }

  /** Returns the number of cells along one side. */
  public int size() {
    return size;
  }

  /**
   * Returns what the cell holds. Rows and columns count from 0.
   *
   * @throws IndexOutOfBoundsException if the cell is outside the corridor
   */
  public Content at(int row, int column) {
    return CONTENTS[cells[place(size, row, column)]];
  }

  /** Returns the number of cells that hold {@code content}. */
  public int count(Content content) {
    return counts[content.ordinal()];
  }

  /** Returns whether {@code other} is a corridor with the same content in every cell. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Corridor corridor && Arrays.equals(cells, corridor.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  /** Returns the rows, up to the first thousand cells, as in {@code Corridor[TX XS]}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("Corridor[");
    for (int place = 0; place < Math.min(cells.length, SHOWN_CELLS); place++) {
      text.append(place > 0 && place % size == 0 ? " " : "").append(LETTERS.charAt(cells[place]));
    }
    return text + (cells.length > SHOWN_CELLS ? "...]" : "]");
  }

  /** Returns the cells' content ordinals in row-major order. The caller must not change them. */
  byte[] cells() {
    return cells;
  }

  Cell cell(int place) {
    return new Cell(place / size, place % size);
  }

  private static int place(int size, int row, int column) {
    return Objects.checkIndex(row, size) * size + Objects.checkIndex(column, size);
  }

  /** Fills a corridor cell by cell. */
  public static final class Builder {
    private final int size;
    private final byte[] cells;
    private final int[] counts = new int[CONTENTS.length];

    /**
     * Starts an empty corridor.
     *
     * @throws IllegalArgumentException unless the size is 1 to {@link #MAX_SIZE}
     */
    public Builder(int size) {
      if (size < 1 || size > MAX_SIZE) {
        throw new IllegalArgumentException("size " + size + ", expected 1 to " + MAX_SIZE);
      }
      this.size = size;
      cells = new byte[size * size];
      counts[EMPTY] = cells.length;
    }

    /**
     * Replaces what the cell holds, and returns this builder.
     *
     * @throws IndexOutOfBoundsException if the cell is outside the corridor
     */
    public Builder set(int row, int column, Content content) {
      int place = place(size, row, column);
      byte code = (byte) content.ordinal();
      counts[cells[place]]--;
      cells[place] = code;
      counts[cells[place]]++;
      return this;
    }

    /** Returns a corridor of the cells set so far. Later changes to the builder leave it alone. */
    public Corridor build() {
      return new Corridor(this);
    }
  }
}
