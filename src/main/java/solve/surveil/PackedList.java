package solve.surveil;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list that keeps one int for each element, since a proof may hold millions. */
abstract class PackedList<T> extends AbstractList<T> implements RandomAccess {
  private final int[] keys;

  PackedList(int[] keys) {
    this.keys = keys;
  }

  static <T> List<T> immutable(List<T> list) {
    return list instanceof PackedList<T> ? list : List.copyOf(list);
  }

  abstract T unpack(int key);

  @Override
  public T get(int index) {
    return unpack(keys[index]);
  }

  @Override
  public int size() {
    return keys.length;
  }
}
