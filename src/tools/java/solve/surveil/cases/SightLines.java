package solve.surveil.cases;

/**
 * The sight lines of a corridor of the judge's size, as bit masks: a search for cases looks at far
 * more corridors than the solver could in the time. A place is {@code row * size + column}.
 */
final class SightLines {
  /** Five teachers look four ways. */
  private static final int MOST = 20;

  final int[] teacher = new int[MOST];
  final int[] student = new int[MOST];

  /** The places between the two. */
  final long[] gap = new long[MOST];

  /** The lines that cross it. */
  final int[] crossing = new int[MOST];

  int count;

  SightLines(long teachers, long students, int size) {
    long row = (1L << size) - 1;
    for (int line = 0; line < size; line++) {
      scan(teachers, students, row << (line * size));
    }
    int across = count;
    long column = firstColumn(size);
    for (int line = 0; line < size; line++) {
      scan(teachers, students, column << line);
    }
    for (int one = 0; one < across; one++) {
      for (int other = across; other < count; other++) {
        if ((gap[one] & gap[other]) != 0) {
          toggleCrossing(one, other);
        }
      }
    }
  }

  static long firstColumn(int size) {
    return ((1L << (size * size)) - 1) / ((1L << size) - 1);
  }

  private void scan(long teachers, long students, long lane) {
    long last = 0;
    for (long rest = (teachers | students) & lane; rest != 0; rest &= rest - 1) {
      long next = rest & -rest;
      long pair = last | next;
      if ((pair & teachers) != 0 && (pair & students) != 0) {
        teacher[count] = Long.numberOfTrailingZeros(pair & teachers);
        student[count] = Long.numberOfTrailingZeros(pair & students);
        gap[count++] = (next - 2 * last) & lane;
      }
      last = next;
    }
  }

  void toggleCrossing(int one, int other) {
    crossing[one] ^= 1 << other;
    crossing[other] ^= 1 << one;
  }

  /** The fewest obstacles for all lines but a set of them. One with no gap counts as one. */
  int fewestWithout(int done) {
    int line = Integer.numberOfTrailingZeros(~done);
    if (line >= count) {
      return 0;
    }
    int rest = done | (1 << line);
    int partners = crossing[line] & ~rest;
    int fewest = partners == 0 ? fewestWithout(rest) : count;
    for (; partners != 0; partners &= partners - 1) {
      fewest = Math.min(fewest, fewestWithout(rest | Integer.lowestOneBit(partners)));
    }
    return 1 + fewest;
  }
}
