package solve.juggernaut;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solve.packed.PackedList;

/** An immutable square field with the juggernaut and any number of legions on it. */
public final class Field {
  /** The longest side that a field may have. */
  public static final int MAX_SIZE = 5_000;

  private static final int SHOWN_LEGIONS = 100;

  private final int size;
  private final Cell start;
  private final List<Cell> legions;
  private final List<Cell> outOfReach;

  private Field(int size, Cell start, BitSet legions) {
    this.size = size;
    this.start = start;
    this.legions = cells(size, legions);
    BitSet otherColour = new BitSet();
    for (int place = legions.nextSetBit(0); place >= 0; place = legions.nextSetBit(place + 1)) {
      if (!start.reaches(new Cell(place / size, place % size))) {
        otherColour.set(place);
      }
    }
    outOfReach = cells(size, otherColour);
  }

  private static List<Cell> cells(int size, BitSet set) {
    int[] places = new int[set.cardinality()];
    for (int index = 0, place = -1; index < places.length; index++) {
      place = set.nextSetBit(place + 1);
      places[index] = place;
    }
    return new PackedList<>(places) {
      @Override
      protected Cell unpack(int place) {
        return new Cell(place / size, place % size);
      }
    };
  }

  /**
   * Returns a field of {@code size} × {@code size} cells, with the juggernaut on {@code start}.
   *
   * @throws IllegalArgumentException if the size is not 1 to {@link #MAX_SIZE}, the start or a
   *     legion is off the field, or a legion is on the start
   */
  public static Field of(int size, Cell start, Collection<Cell> legions) {
    Builder builder = new Builder(size);
    for (Cell legion : legions) {
      builder.addLegion(legion.row(), legion.column());
    }
    return builder.build(start);
  }

  /** Returns the number of cells along one side. */
  public int size() {
    return size;
  }

  /** Returns the cell on which the juggernaut starts. */
  public Cell start() {
    return start;
  }

  /** Returns the legions' cells in reading order, as an immutable list. */
  public List<Cell> legions() {
    return legions;
  }

  /** Returns the legions that no diagonal steps from the start can reach, in reading order. */
  public List<Cell> outOfReach() {
    return outOfReach;
  }

  /** Returns whether {@code other} is a field with the same size, start and legions. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field field
        && size == field.size
        && start.equals(field.start)
        && legions.equals(field.legions);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, start, legions);
  }

  /** Returns a text with the size, the start and the first hundred legions. */
  @Override
  public String toString() {
    List<Cell> shown = legions.subList(0, Math.min(legions.size(), SHOWN_LEGIONS));
    return "Field[size="
        + size
        + ", start="
        + start
        + ", legions="
        + shown
        + (shown.size() < legions.size() ? "...]" : "]");
  }

  /** Collects the legions of a field. */
  public static final class Builder {
    private final int size;
    private final BitSet legions = new BitSet();

    /**
     * Starts an empty field.
     *
     * @throws IllegalArgumentException unless the size is 1 to {@link #MAX_SIZE}
     */
    public Builder(int size) {
      if (size < 1 || size > MAX_SIZE) {
        throw new IllegalArgumentException("size " + size + ", expected 1 to " + MAX_SIZE);
      }
      this.size = size;
    }

    /**
     * Puts a legion on a cell, unless one is there already, and returns this builder.
     *
     * @throws IllegalArgumentException if the cell is off the field
     */
    public Builder addLegion(int row, int column) {
      legions.set(place(row, column));
      return this;
    }

    /**
     * Returns a field with the legions added so far, and the juggernaut on {@code start}.
     *
     * @throws IllegalArgumentException if {@code start} is off the field or holds a legion
     */
    public Field build(Cell start) {
      if (legions.get(place(start.row(), start.column()))) {
        throw new IllegalArgumentException("a legion stands on the start");
      }
      return new Field(size, start, legions);
    }

    private int place(int row, int column) {
      if ((row | column) < 0 || row >= size || column >= size) {
        throw new IllegalArgumentException("(" + row + ", " + column + ") is off the field");
      }
      return row * size + column;
    }
  }
}
