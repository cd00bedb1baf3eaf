package solve.judge.marks;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.TestAccess;
import solve.input.Text;
import solve.judge.Problem;
import solve.judge.Verdict;
import solve.judge.score.Provenance;
import solve.judge.score.Result;

/**
 * Random terms: runs and a coach's edits in turn, against a model that remembers who wrote what.
 */
class MergeTest {
  private static final List<String> PROBLEMS = List.of("cops", "juggernaut", "surveil");
  private static final List<String> NAMES =
      List.of(
          "Ana",
          "ana",
          "Zoë",
          "007",
          "7",
          "=1+1",
          "a #1",
          "x: cops 5",
          " a\nb",
          "50%25",
          "\"q\", r");
  private static final List<String> TYPED =
      List.of("0", "30", "100", "7,5", "-5", "excused", "=C2*2");
  private static final List<String> TITLES =
      List.of(
          "bonus student id solution language verdict score total passed cases note judged cops juggernaut surveil subtask1"
              .split(" "));
  private static final List<List<Integer>> SUBTASKS =
      List.of(List.of(0, 0, 0, 0), List.of(16, 14, 0, 0), List.of(16, 14, 30, 40));

  /** A hand-in's program, and its points on today's cases. */
  private record Work(String checksum, List<Integer> points) {
    int score() {
      return points.stream().mapToInt(Integer::intValue).sum();
    }
  }

  private Random random = new Random(0);
  private char separator = ',';

  /** The problem of a file of one, or empty for a file of several. */
  private String only = "";

  private final List<List<String>> lines = new ArrayList<>();

  /** For each column, solve's name for it, or empty if it is the coach's. */
  private final List<String> roles = new ArrayList<>();

  private final Map<String, List<String>> lineOf = new LinkedHashMap<>();

  /** By student and column, what the coach has typed. */
  private final Map<List<String>, String> typed = new HashMap<>();

  /** By student and column, what solve last gave: a number or "NJ". */
  private final Map<List<String>, String> given = new HashMap<>();

  private final Map<List<String>, String> earnedBy = new HashMap<>();

  static IntStream seeds() {
    return IntStream.range(0, 60);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void onlyWhatSolveWroteChanges(int seed) {
    random = new Random(seed);
    separator = pick(List.of(',', ';', '\t'));
    only = pick(List.of("", "", "cops", "surveil"));
    run(NAMES.subList(0, 4), only.isEmpty() ? PROBLEMS.subList(1, 3) : List.of(only));
    for (int step = 0; step < 15; step++) {
      lineOf.keySet().forEach(this::edit);
      if (random.nextInt(3) == 0) {
        addColumn();
      }
      if (random.nextInt(6) == 0 && lines.size() < lineOf.size() + 3) {
        lines.add(
            new ArrayList<>(
                roles.stream()
                    .map(any -> pick(List.of("100", "210", "", "cops: all", "=SUM(C2:C9)")))
                    .toList()));
        lines.get(lines.size() - 1).set(roles.indexOf("student"), "Out of");
      }
      Collections.shuffle(lines.subList(1, lines.size()), random);
      List<String> problems =
          !only.isEmpty()
              ? List.of(only)
              : random.nextBoolean() ? PROBLEMS : List.of(pick(PROBLEMS));
      run(NAMES.stream().filter(any -> random.nextBoolean()).toList(), problems);
    }
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private void addColumn() {
    String title = pick(TITLES);
    boolean isExact = random.nextBoolean();
    int index = isExact ? roles.size() : random.nextInt(roles.size());
    roles.add(index, "");
    lines.forEach(line -> line.add(index, pick(List.of("yes", "41"))));
    lines.get(0).set(index, isExact ? title : title.toUpperCase(Locale.ROOT));
  }

  private void edit(String name) {
    List<String> line = lineOf.get(name);
    String role =
        pick(
            roles.stream()
                .filter(
                    one ->
                        one.matches("student|id|note|total|score|subtask2")
                            || PROBLEMS.contains(one))
                .toList());
    int column = roles.indexOf(role);
    List<String> key = List.of(name, role);
    String text = role.equals("note") ? "see me" : pick(TYPED);
    int deed = random.nextInt(3);
    if (role.matches("student|id")) {
      line.set(column, pick(List.of("2.02612E+11", "14-Mar", "")));
      typed.put(key, line.get(column));
    } else if (deed == 0 && !text.replace(',', '.').equals(given.get(key))) {
      line.set(column, text);
      typed.put(key, text);
    } else if (deed == 1 && !line.get(column).isEmpty() && random.nextBoolean()) {
      line.set(column, "");
      typed.remove(key);
    } else if (line.get(column).matches("\\d+") && !typed.containsKey(key)) {
      line.set(column, " " + line.get(column) + pick(List.of(",00", ".0", " ", "E+00")));
    }
  }

  private void run(List<String> names, List<String> problems) {
    List<Row> rows = names.stream().map(name -> rowOf(name, problems)).toList();
    boolean counts = random.nextInt(4) == 0;
    String old = text();
    String merged = assertDoesNotThrow(() -> merge(old, problems, rows, counts), old);
    String story = "before:\n" + old + rows + "\nafter:\n" + merged;
    assertEquals(merged, merge(merged, problems, rows, counts), story);
    List<CsvRecord> now =
        CsvReader.builder()
            .fieldSeparator(old.isEmpty() ? ',' : separator)
            .ofCsvRecord(merged)
            .stream()
            .toList();
    now.get(0).getFields().stream()
        .skip(roles.size())
        .forEach(title -> roles.add(title.replace(" (solve)", "")));
    if (lines.isEmpty()) {
      lines.add(new ArrayList<>());
    }
    for (String name : names.stream().filter(one -> !lineOf.containsKey(one)).toList()) {
      lineOf.put(name, new ArrayList<>());
      lines.add(lineOf.get(name));
    }
    assertEquals(lines.size(), now.size(), story);
    for (int index = 0; index < lines.size(); index++) {
      List<String> line = lines.get(index);
      boolean isMarked = names.stream().anyMatch(name -> lineOf.get(name) == line);
      for (int column = 0; column < roles.size(); column++) {
        if (line.isEmpty()
            ? roles.get(column).isEmpty()
            : column < line.size() && (roles.get(column).isEmpty() || !isMarked)) {
          assertEquals(
              line.isEmpty() ? "" : line.get(column), now.get(index).getField(column), story);
        }
      }
      line.clear();
      line.addAll(now.get(index).getFields());
    }
    typed.forEach((key, text) -> assertEquals(text, cell(key.get(0), key.get(1)), story));
    names.forEach(name -> assertFigures(name, story));
  }

  private String cell(String name, String role) {
    return lineOf.get(name).get(roles.indexOf(role));
  }

  private void assertFigures(String name, String story) {
    double total = 0;
    for (String role :
        Stream.concat(PROBLEMS.stream(), Stream.of("score", "subtask2", "total"))
            .filter(roles::contains)
            .toList()) {
      List<String> key = List.of(name, role);
      if (role.equals("total")) {
        given.put(key, Double.isNaN(total) ? "" : Double.toString(total).replace(".0", ""));
      }
      String expected = typed.getOrDefault(key, given.getOrDefault(key, ""));
      if (expected.isEmpty() || expected.equals("NJ")) {
        assertEquals("", cell(name, role), key + " in " + story);
      } else {
        assertEquals(valueOf(expected), valueOf(cell(name, role)), key + " in " + story);
      }
      total += expected.isEmpty() ? 0 : valueOf(expected);
    }
  }

  private static double valueOf(String cell) {
    return cell.matches("[-+ \\d.,E]+") ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
  }

  /** Draws one of three hand-ins, on cases that may have changed, and tells the model. */
  private Row rowOf(String name, List<String> problems) {
    earnedBy.keySet().removeIf(key -> key.get(0).equals(name) && cell(name, key.get(1)).isEmpty());
    List<Row.Entry> entries = new ArrayList<>();
    for (String problem : problems) {
      Result.Kind kind = lines.isEmpty() ? Result.Kind.SCORED : pick(List.of(Result.Kind.values()));
      Work work = new Work(pick(List.of("a1", "b2", "c3")), pick(SUBTASKS));
      String role = only.isEmpty() ? problem : "score";
      List<String> key = List.of(name, role);
      boolean staysAbove =
          earnedBy.containsKey(key)
              && !earnedBy.get(key).equals(work.checksum)
              && work.score() < valueOf(given.get(key))
              && !cell(name, role).isEmpty();
      if (kind == Result.Kind.SCORED && !staysAbove) {
        given.put(key, "" + work.score());
        given.put(List.of(name, "subtask2"), "" + work.points.get(1));
        earnedBy.put(key, work.checksum);
      } else if (kind == Result.Kind.NOT_JUDGED) {
        given.putIfAbsent(key, "NJ");
      }
      entries.add(entry(problem, kind, work));
    }
    Normalizer.Form form = pick(List.of(Normalizer.Form.NFC, Normalizer.Form.NFD));
    return new Row(new Owner(Normalizer.normalize(name, form), ""), entries);
  }

  private Row.Entry entry(String problem, Result.Kind kind, Work work) {
    boolean isScored = kind == Result.Kind.SCORED;
    String note = pick(List.of("", "a.py WA on 1.in", "b.c CE; surveil: x"));
    return new Row.Entry(
        problem,
        kind,
        isScored ? work.points : List.of(),
        1,
        2,
        "a.py",
        "Python",
        Verdict.WA,
        note,
        note,
        new Provenance(
            isScored ? List.of(work.checksum) : List.of(), Set.of(work.checksum), Set.of()));
  }

  private static String merge(String text, List<String> problems, List<Row> rows, boolean counts) {
    List<Problem<?>> chosen = problems.stream().<Problem<?>>map(TestAccess::problem).toList();
    Columns columns =
        new Columns(
            chosen,
            PROBLEMS.stream().map(TestAccess::problem).toList(),
            true,
            chosen.size() > 1,
            counts);
    Merge merge =
        text.isEmpty()
            ? new Merge(columns, rows.stream().map(Row::owner).toList())
            : new Merge(
                Sheet.parse(text, PROBLEMS), columns, rows.stream().map(Row::owner).toList());
    rows.forEach(merge::add);
    return Text.decode(merge.sheet.bytes());
  }

  private String text() {
    return lines.stream()
        .map(
            line ->
                line.stream()
                    .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                    .collect(Collectors.joining("" + separator, "", "\r\n")))
        .collect(Collectors.joining());
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void theOrderOfTheHandInsChangesNoScore(int seed) {
    random = new Random(seed);
    List<String> problems = pick(List.of(PROBLEMS, List.of("cops"), List.of("surveil")));
    List<Row> handIns = new ArrayList<>();
    for (int number = 0; number < 5; number++) {
      List<Row.Entry> entries = new ArrayList<>();
      for (String problem : problems) {
        entries.add(
            entry(
                problem,
                pick(List.of(Result.Kind.values())),
                new Work(problem + number, pick(SUBTASKS))));
      }
      handIns.addAll(
          Collections.nCopies(1 + random.nextInt(2), new Row(new Owner("Ana", ""), entries)));
    }
    for (int order = 0; order < 4; order++) {
      Collections.shuffle(handIns, random);
      String text = "";
      for (Row handIn : handIns) {
        text = merge(text, problems, List.of(handIn), false);
      }
      for (int index = 0; index < problems.size(); index++) {
        int problem = index;
        String best =
            handIns.stream()
                .map(row -> row.entries().get(problem))
                .filter(entry -> entry.kind() == Result.Kind.SCORED)
                .map(Row.Entry::score)
                .max(Integer::compare)
                .map(String::valueOf)
                .orElse("");
        assertEquals(
            best,
            Sheet.parse(text, PROBLEMS)
                .rows()
                .get(0)
                .get(problems.size() > 1 ? problems.get(index) : "score"),
            handIns + text);
      }
    }
  }

  @Test
  void theRecordHasItsStoredForm() {
    Provenance twoFiles =
        new Provenance(List.of("0123456789ab", "ba9876543210"), Set.of(), Set.of());
    List<Row.Entry> entries =
        List.of(
            new Row.Entry(
                "cops",
                Result.Kind.SCORED,
                List.of(16, 14),
                0,
                0,
                "",
                "",
                Verdict.WA,
                "",
                "",
                twoFiles),
            new Row.Entry(
                "surveil",
                Result.Kind.NOT_JUDGED,
                List.of(),
                0,
                0,
                "",
                "",
                Verdict.NJ,
                "",
                "",
                Provenance.UNKNOWN));
    String header = "student,id,cops,surveil,total,note,judged\n";
    assertEquals(
        header
            + "'=A #,101,30,,,,\"%3dA %23 #101: cops 30, surveil NJ, cops_source 0123456789ab-ba9876543210\"\n",
        merge(
            header,
            List.of("cops", "surveil"),
            List.of(new Row(new Owner("=A #", "101"), entries)),
            false));
  }
}
