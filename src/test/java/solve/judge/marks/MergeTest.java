package solve.judge.marks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.TestAccess;
import solve.judge.Problem;
import solve.judge.Verdict;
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

  /** The cells of a row begin with student, id, the three problems, total and note. */
  private static final int FIRST = 2;

  private static final int TOTAL = 5;
  private static final int NOTE = 6;

  private Random random = new Random(0);
  private char separator;
  private final List<List<String>> lines = new ArrayList<>();
  private final Map<String, List<String>> lineOf = new HashMap<>();
  private final Map<String, Map<Integer, String>> typed = new HashMap<>();

  /** What solve last gave in each column: a number, "NJ" or nothing. */
  private final Map<String, Map<Integer, String>> given = new HashMap<>();

  static IntStream seeds() {
    return IntStream.range(0, 60);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void onlyWhatSolveWroteChanges(int seed) {
    random = new Random(seed);
    separator = pick(List.of(',', ';', '\t'));
    lines.add(List.of("student", "id", "cops", "juggernaut", "surveil", "total", "note", "judged"));
    for (int step = 0; step < 25; step++) {
      run();
      NAMES.stream().filter(lineOf::containsKey).forEach(this::edit);
      Collections.shuffle(lines.subList(1, lines.size()), random);
    }
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private void edit(String name) {
    List<String> line = lineOf.get(name);
    int column = random.nextInt(NOTE + 1);
    String text = column == NOTE ? "see me" : pick(TYPED);
    int deed = random.nextInt(3);
    if (column < FIRST) {
      line.set(column, pick(List.of("2.02612E+11", "14-Mar", "Ana", "")));
      typed.get(name).put(column, line.get(column));
    } else if (deed == 0 && !text.replace(',', '.').equals(given.get(name).get(column))) {
      line.set(column, text);
      typed.get(name).put(column, text);
    } else if (deed == 1 && !line.get(column).isEmpty() && random.nextBoolean()) {
      line.set(column, "");
      typed.get(name).remove(column);
    } else if (line.get(column).matches("\\d+") && !typed.get(name).containsKey(column)) {
      line.set(column, " " + line.get(column) + pick(List.of(",00", ".0", " ")));
    }
  }

  private void run() {
    List<String> problems = random.nextBoolean() ? PROBLEMS : List.of(pick(PROBLEMS));
    List<String> names = NAMES.stream().filter(any -> random.nextBoolean()).toList();
    List<Row> rows = names.stream().map(name -> rowOf(name, problems)).toList();
    String old = text();
    String merged = merge(old, problems, rows).sheet().text();
    String story = "before:\n" + old + rows + "\nafter:\n" + merged;
    assertEquals(merged, merge(merged, problems, rows).sheet().text(), story);
    List<CsvRecord> now =
        CsvReader.builder().fieldSeparator(separator).ofCsvRecord(merged).stream().toList();
    names.forEach(
        name ->
            lineOf.computeIfAbsent(
                name,
                any -> {
                  lines.add(new ArrayList<>());
                  return lines.get(lines.size() - 1);
                }));
    assertEquals(lines.size(), now.size(), story);
    for (int index = 1; index < lines.size(); index++) {
      lines.get(index).clear();
      lines.get(index).addAll(now.get(index).getFields());
    }
    lineOf.forEach(
        (name, line) ->
            typed.get(name).forEach((column, text) -> assertEquals(text, line.get(column), story)));
    names.forEach(name -> assertFigures(name, story));
  }

  private void assertFigures(String name, String story) {
    double total = 0;
    for (int column = FIRST; column <= TOTAL; column++) {
      if (column == TOTAL) {
        given
            .get(name)
            .put(TOTAL, Double.isNaN(total) ? "" : Double.toString(total).replace(".0", ""));
      }
      String expected =
          typed.get(name).getOrDefault(column, given.get(name).getOrDefault(column, ""));
      String cell = lineOf.get(name).get(column);
      if (expected.isEmpty() || expected.equals("NJ")) {
        assertEquals("", cell, name + " in " + story);
      } else {
        assertEquals(valueOf(expected), valueOf(cell), name + " in " + story);
      }
      total += expected.isEmpty() ? 0 : valueOf(expected);
    }
  }

  private static double valueOf(String cell) {
    return cell.matches("[- \\d.,]+") ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
  }

  private Row rowOf(String name, List<String> problems) {
    typed.putIfAbsent(name, new HashMap<>());
    Map<Integer, String> last = given.computeIfAbsent(name, any -> new HashMap<>());
    List<Row.Entry> entries = new ArrayList<>();
    for (String problem : problems) {
      Result.Kind kind = pick(List.of(Result.Kind.values()));
      List<Integer> points =
          kind == Result.Kind.SCORED ? List.of(pick(List.of(0, 30, 100))) : List.of();
      points.forEach(score -> last.put(FIRST + PROBLEMS.indexOf(problem), score.toString()));
      if (kind == Result.Kind.NOT_JUDGED) {
        last.putIfAbsent(FIRST + PROBLEMS.indexOf(problem), "NJ");
      }
      String summary = pick(List.of("", "a.py WA on 1.in", "b.c CE; surveil: x"));
      entries.add(new Row.Entry(problem, kind, points, 0, 0, "", "", Verdict.WA, "", summary));
    }
    Normalizer.Form form = pick(List.of(Normalizer.Form.NFC, Normalizer.Form.NFD));
    return new Row(Normalizer.normalize(name, form), "", entries);
  }

  private static Merge merge(String text, List<String> problems, List<Row> rows) {
    Sheet sheet = Sheet.parse(text.replace("\ufeff", "")).orElseThrow();
    List<Problem<?>> chosen = problems.stream().<Problem<?>>map(TestAccess::problem).toList();
    return Merge.of(
        sheet,
        Fit.of(
            sheet,
            new Columns(
                chosen,
                PROBLEMS.stream().map(TestAccess::problem).toList(),
                true,
                chosen.size() > 1,
                false)),
        rows);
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

  @Test
  void theRecordHasItsStoredForm() {
    List<Row.Entry> entries =
        List.of(
            new Row.Entry(
                "cops", Result.Kind.SCORED, List.of(16, 14), 0, 0, "", "", Verdict.WA, "", ""),
            new Row.Entry(
                "surveil", Result.Kind.NOT_JUDGED, List.of(), 0, 0, "", "", Verdict.NJ, "", ""));
    String header = "\ufeffstudent,id,cops,surveil,total,note,judged\n";
    assertEquals(
        header + "'=A #,101,30,,,,\"%3dA %23 #101: cops 30, surveil NJ\"\n",
        merge(
                header.substring(1),
                List.of("cops", "surveil"),
                List.of(new Row("=A #", "101", entries)))
            .sheet()
            .text());
  }
}
