package solve.surveil.cases;

import static solve.surveil.Corridor.Content.EMPTY;
import static solve.surveil.Corridor.Content.STUDENT;
import static solve.surveil.Corridor.Content.TEACHER;
import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;
import static solve.surveil.io.CorridorFormat.JUDGE_MAX_STUDENTS;
import static solve.surveil.io.CorridorFormat.JUDGE_MAX_TEACHERS;
import static solve.surveil.io.CorridorFormat.JUDGE_MIN_EMPTY;

import java.util.Random;
import solve.surveil.Corridor;

/**
 * A greedy cover of features by tight corridors. A feature counts only where the answer hangs on
 * it: a sight line without which NO would be YES, or a cell that every working placement uses. Each
 * corridor is found by hill climbing toward the features that earlier ones lack.
 */
final class CorridorCover {
  enum Kind {
    THREE_NEEDED,
    FOUR_NEEDED,
    /** One teacher stands beside a student; but for that, three obstacles would do. */
    ADJACENT
  }

  private enum Feature {
    TEACHER_CELL(64),
    STUDENT_CELL(64),
    OBSTACLE_CELL(64),
    TEACHER_CELL_AND_DIRECTION(16),
    STUDENT_CELL_AND_DIRECTION(2),
    /** With its direction, and whether it runs along a wall. */
    LINE_LENGTH(8),
    ROW_OR_COLUMN_AND_DIRECTION(8),
    /** Where along its row or column a pair of neighbours stands, and which way round. */
    NEIGHBOURS(32),
    /** Its number in reading order, with the number of teachers. */
    NTH_TEACHER(8),
    NTH_STUDENT(8),
    NTH_EMPTY_CELL(2),
    /** Its distances from the teacher and the student, with the direction. */
    OBSTACLE_IN_LINE(8),
    /** How far apart two needed obstacles are, down and across. */
    OBSTACLE_PAIR(2),
    /** A crossing that greed would take, but that no working placement uses. */
    DECOY(8),
    LINES_AND_CROSSINGS(4),
    HEAD_COUNT(2);

    final int weight;

    @SuppressWarnings("EnumOrdinal") // It only keeps the features apart.
    final int first = ordinal() * VALUES;

    Feature(int weight) {
      this.weight = weight;
    }
  }

  /** A feature has three parameters, below 8, 8 and 64. */
  private static final int VALUES = 1 << 12;

  private static final int CLIMBS = 4;
  private static final int STEPS = 400;

  /** Most seeds leave a few features uncovered, which CorridorSuiteTest then names. */
  private final Random random = new Random(6);

  private final byte[] timesCovered = new byte[Feature.values().length * VALUES];
  private final int[] found = new int[VALUES];
  private int foundCount;
  private int gain;
  private int size;
  private long firstColumn;

  /** Sets of places, as in {@link SightLines}. */
  private long teachers;

  private long students;

  Corridor next(int newSize, Kind kind) {
    size = newSize;
    firstColumn = SightLines.firstColumn(size);
    long bestTeachers = 0;
    long bestStudents = 0;
    int most = 0;
    for (int climbs = 0; climbs < CLIMBS || most == 0; climbs++) {
      int score = climb(kind);
      if (score > most) {
        most = score;
        bestTeachers = teachers;
        bestStudents = students;
      }
    }
    teachers = bestTeachers;
    students = bestStudents;
    score(kind);
    for (int index = 0; index < foundCount; index++) {
      timesCovered[found[index]] = (byte) Math.min(3, timesCovered[found[index]] + 1);
    }
    Floor floor = new Floor(size, EMPTY);
    for (int place = 0; place < size * size; place++) {
      if (((teachers | students) >> place & 1) != 0) {
        floor.put(place / size, place % size, (teachers >> place & 1) != 0 ? TEACHER : STUDENT);
      }
    }
    return floor.corridor();
  }

  /** Starts from an empty corridor, and keeps each change that does no harm. */
  private int climb(Kind kind) {
    teachers = 0;
    students = 0;
    int best = Integer.MIN_VALUE;
    for (int step = 0; step < STEPS; step++) {
      long oldTeachers = teachers;
      long oldStudents = students;
      do {
        change();
      } while (random.nextBoolean());
      int score = teachers == oldTeachers && students == oldStudents ? best : score(kind);
      if (score >= best) {
        best = score;
      } else {
        teachers = oldTeachers;
        students = oldStudents;
      }
    }
    return best;
  }

  /** Fills a cell anew, or swaps two rows or two columns, which keeps most sight lines. */
  private void change() {
    int choice = random.nextInt(6);
    if (choice < 4) {
      long cell = 1L << random.nextInt(size * size);
      students = choice == 2 ? students | cell : students & ~cell;
      teachers = choice == 3 ? teachers | cell : teachers & ~cell;
      return;
    }
    long lane = choice == 4 ? (1L << size) - 1 : firstColumn;
    int apart = choice == 4 ? size : 1;
    int one = random.nextInt(size) * apart;
    int other = random.nextInt(size) * apart;
    teachers = swapped(teachers, lane, one, other);
    students = swapped(students, lane, one, other);
  }

  private static long swapped(long places, long lane, int one, int other) {
    long differing = ((places >> one) ^ (places >> other)) & lane;
    return places ^ (differing << one) ^ (differing << other);
  }

  /** How many of the second set are just right of one of the first, or just below. */
  private int following(long first, long second) {
    return Long.bitCount((first << 1) & ~firstColumn & second)
        + Long.bitCount((first << size) & second);
  }

  /** The worth of the corridor's features; or, below zero, how far it is from its kind. */
  private int score(Kind kind) {
    if (Long.bitCount(teachers) > JUDGE_MAX_TEACHERS
        || Long.bitCount(students) > JUDGE_MAX_STUDENTS
        || size * size - Long.bitCount(teachers | students) < JUDGE_MIN_EMPTY) {
      return Integer.MIN_VALUE;
    }
    int adjacent = following(teachers, students) + following(students, teachers);
    if (adjacent != (kind == Kind.ADJACENT ? 1 : 0)) {
      return -size * size - adjacent;
    }
    SightLines lines = new SightLines(teachers, students, size);
    int excess = lines.fewestWithout(0) - JUDGE_OBSTACLES - (kind == Kind.THREE_NEEDED ? 0 : 1);
    if (excess > 0 || (excess < 0 && kind != Kind.ADJACENT)) {
      return -Math.abs(excess);
    }
    return worth(kind, lines);
  }

  private int worth(Kind kind, SightLines lines) {
    foundCount = 0;
    gain = 0;
    int crossings = 0;
    for (int line = 0; line < lines.count; line++) {
      crossings += Integer.bitCount(lines.crossing[line]);
      if (lines.gap[line] == 0
          || (kind == Kind.FOUR_NEEDED && lines.fewestWithout(1 << line) == JUDGE_OBSTACLES)) {
        noteLine(lines.teacher[line], lines.student[line]);
      }
    }
    int yes = kind == Kind.THREE_NEEDED ? 1 : 0;
    if (yes == 1) {
      noteObstacles(lines);
    }
    note(Feature.LINES_AND_CROSSINGS, yes, lines.count % 8, crossings);
    note(Feature.HEAD_COUNT, yes, 0, Long.bitCount(students));
    note(Feature.HEAD_COUNT, yes, size, Long.bitCount(teachers));
    return gain;
  }

  /** A line that decides the answer. */
  private void noteLine(int teacher, int student) {
    int direction = direction(teacher, student);
    int length = distance(teacher, student);
    int lane = direction < 2 ? teacher / size : teacher % size;
    if (isLast(teacher, student)) {
      note(Feature.TEACHER_CELL, size, 0, teacher);
      note(Feature.TEACHER_CELL_AND_DIRECTION, size, direction, teacher);
      note(Feature.NTH_TEACHER, Long.bitCount(teachers), 0, before(teacher, teachers));
    }
    if (isLast(student, teacher)) {
      note(Feature.STUDENT_CELL, size, 0, student);
      note(Feature.STUDENT_CELL_AND_DIRECTION, size, direction, student);
      note(Feature.NTH_STUDENT, 0, 0, before(student, students));
    }
    if (isLast(teacher, student) && isLast(student, teacher)) {
      note(Feature.LINE_LENGTH, size, direction, length);
      note(Feature.ROW_OR_COLUMN_AND_DIRECTION, size, direction, lane);
      if (length == 1) {
        note(Feature.NEIGHBOURS, 0, direction, direction < 2 ? teacher % size : teacher / size);
        note(Feature.NEIGHBOURS, 1, direction, lane == size - 1 ? 2 : Math.min(lane, 1));
      }
    }
  }

  private void noteObstacles(SightLines lines) {
    long needed = 0;
    for (int line = 0; line < lines.count; line++) {
      long cell = neededCell(lines, line);
      if (cell != 0) {
        int place = Long.numberOfTrailingZeros(cell);
        note(
            Feature.OBSTACLE_IN_LINE,
            direction(lines.teacher[line], place),
            distance(lines.teacher[line], place),
            distance(lines.student[line], place));
      }
      needed |= cell;
    }
    for (; needed != 0; needed &= needed - 1) {
      int place = Long.numberOfTrailingZeros(needed);
      note(Feature.OBSTACLE_CELL, size, 0, place);
      note(Feature.NTH_EMPTY_CELL, 0, 0, before(place, ~(teachers | students)));
      for (long later = needed & (needed - 1); later != 0; later &= later - 1) {
        int other = Long.numberOfTrailingZeros(later);
        note(
            Feature.OBSTACLE_PAIR,
            0,
            other / size - place / size,
            size + other % size - place % size);
      }
    }
  }

  /** The bit of the cell that the line must be blocked on, or 0. Notes its decoys on the way. */
  private long neededCell(SightLines lines, int line) {
    long needed = Long.bitCount(lines.gap[line]) == 1 ? lines.gap[line] : 0;
    for (int rest = lines.crossing[line]; rest != 0; rest &= rest - 1) {
      int other = Integer.numberOfTrailingZeros(rest);
      lines.toggleCrossing(line, other);
      if (lines.fewestWithout(0) > JUDGE_OBSTACLES) {
        needed = lines.gap[line] & lines.gap[other];
      } else if (lines.fewestWithout((1 << line) | (1 << other)) == JUDGE_OBSTACLES) {
        note(Feature.DECOY, direction(lines.teacher[line], lines.student[line]), line % 8, other);
      }
      lines.toggleCrossing(line, other);
    }
    return needed;
  }

  /** A feature is worth an eighth as much each time that it is covered again. */
  private void note(Feature feature, int first, int second, int third) {
    int id = feature.first + (first << 9) + (second << 6) + third;
    for (int index = 0; index < foundCount; index++) {
      if (found[index] == id) {
        return;
      }
    }
    found[foundCount++] = id;
    gain += feature.weight << (3 * (3 - timesCovered[id]));
  }

  /** Whether nobody of the same kind stands behind this end of a line, to take its place. */
  private boolean isLast(int end, int otherEnd) {
    long alike = (teachers >> end & 1) != 0 ? teachers : students;
    int step = (end - otherEnd) / distance(end, otherEnd);
    int at = Math.abs(step) == 1 ? end % size : end / size;
    for (int behind = step > 0 ? size - 1 - at : at; behind > 0; behind--) {
      if ((alike >> (end + behind * step) & 1) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Right, left, down or up, from 0. */
  private int direction(int from, int to) {
    return (Math.abs(to - from) < size ? 0 : 2) + (to > from ? 0 : 1);
  }

  private int distance(int from, int to) {
    int apart = Math.abs(to - from);
    return apart < size ? apart : apart / size;
  }

  private static int before(int end, long places) {
    return Long.bitCount(places & ((1L << end) - 1));
  }
}
