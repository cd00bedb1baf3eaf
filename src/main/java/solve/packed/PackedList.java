package solve.packed;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * An immutable list that keeps one int for each element, since a field or a proof may hold
 * millions.
 */
public abstract class PackedList<T> extends AbstractList<T> implements RandomAccess {
  private final int[] keys;

  protected PackedList(int[] keys) {
    this.keys = keys;
  }

  public static <T> List<T> immutable(List<T> list) {
    return list instanceof PackedList<T> ? list : List.copyOf(list);
  }

  protected abstract T unpack(int key);

  @Override
  public T get(int index) {
    return unpack(keys[index]);
  }

  @Override
  public int size() {
    return keys.length;
  }
}
