package solve.judge.marks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.judge.students.HandedIn;

/**
 * A term that began with 1.4.0. In its stored files Ana has cops 86 and surveil 100, and Ben has a
 * wrong surveil, for which the coach has typed 10.
 */
@EnabledOnOs(OS.LINUX)
class EarnedMarksTest extends HandedIn {
  private static final Path STORED = Path.of("src/test/resources/marked-1.4.0");

  @BeforeEach
  void markWithTheOldRelease() throws IOException {
    write("marks.csv", Files.readString(STORED.resolve("marks.csv")));
    for (String name : List.of("Ana.txt", "Ben.txt")) {
      write("feedback/" + name, Files.readString(STORED.resolve(name)));
    }
    for (String handIn : List.of("first", "second")) {
      write(handIn + "/Ana/main.py", "import word");
    }

    write("first/Ana/word.py", "print('N', end='O')");
    write("second/Ana/word.py", "print('YES')\r\n");
  }

  /** Returns Ana's cops, surveil and total. */
  private String update(String path, String... more) throws IOException {
    judge(
        "surveil",
        path,
        Stream.concat(Stream.of("--update"), Stream.of(more)).toArray(String[]::new));
    return String.join(",", rows(folder.resolve("marks.csv")).get(1).subList(2, 5));
  }

  @Test
  void aMarkFallsOnlyWithTheProgramThatEarnedIt() throws IOException {
    assertEquals("86,0,86", update("first"), "a row of 1.4.0 has no checksum");
    assertTrue(
        run.err()
            .endsWith(
                "please look at these:\njudge: Ana: surveil changed from 100 to 0; total changed from 186 to 86\n"),
        run.err());
    assertEquals("86,100,186", update("second"));
    String report = report("Ana");
    assertTrue(
        report.contains("that of the tests")
            && report.contains("Score: 86 of 100\n")
            && report.endsWith("Total: 186 of 200\nGood.\n"),
        report);

    assertEquals("86,100,186", update("first"));
    assertSaid("Ana: surveil stays 100 from other work, though this run's main.py earns 0");
    assertTrue(
        read("marks.csv")
            .contains("surveil: keeps 100 from other work, though this run's main.py earns 0"),
        read("marks.csv"));
    assertEquals(report, report("Ana"));

    write("renamed/Ana/a/main.py", "import word\n");
    write("renamed/Ana/a/word.py", RIGHT);
    assertEquals("86,0,86", update("renamed", "--cases", "samples/surveil"));
    assertEquals("86,100,186", update("second"));
    edit("marks.csv", "Ana,,86,100,", "Ana,,86,,");
    assertEquals("86,0,86", update("first"));
    assertTrue(read("marks.csv").contains("\nBen,,,10,0,0,"), read("marks.csv"));
  }

  @Test
  void theChecksumHasItsStoredForm() throws IOException {
    write("one/Ana/a.py", "\ufeff" + RIGHT + "\r\n");
    update("one");
    // The first digits of: printf "print('YES')" | sha256sum
    assertTrue(read("marks.csv").contains(", surveil_source 67938696446c\""), read("marks.csv"));
  }

  @Test
  void theCountsOfTheOldReleaseAreStillItsOwn() throws IOException {
    update("second");
    write("ben/Ben/a.py", RIGHT);
    update("ben", "--all-cases");
    List<List<String>> rows = rows(folder.resolve("marks.csv"));
    assertEquals(
        List.of("passed", "cases", "note", "judged"), rows.get(0).subList(5, rows.get(0).size()));
    assertEquals(List.of("", ""), rows.get(1).subList(5, 7));
    assertEquals(List.of("10", "10", "", ""), rows.get(2).subList(3, 7));
  }

  @Test
  void aFooterIsNoCauseToRefuse() throws IOException {
    edit("marks.csv", "total,passed", "bonus,total,passed");
    edit("marks.csv", ",186,", ",,186,");
    edit("marks.csv", ",10,0,", ",10,,0,");
    write(
        "marks.csv",
        read("marks.csv") + "Out of,,100,100,10,210,,,juggernaut: next week,=COUNTA(J2:J3)\r\n");
    assertEquals("86,0,", update("first"), run::toString);
    write(
        "marks.csv",
        read("marks.csv")
            + "\"Out of: cops 100, juggernaut 100, surveil 100, all 300\""
            + ",".repeat(9));
    assertEquals("86,100,", update("second"), run::toString);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ana,,86      | Ben,,86           | whose record is in another row
          note,judged  | note,judged;bonus | into one cell
          Ana: cops 86 | Ana: cops high    | the column judged is solve's
          """)
  void whatASpreadsheetHasSpoiltIsRefused(String from, String to, String cause) throws IOException {
    edit("marks.csv", from, to);
    assertUpdateIsRefused("second", cause);
  }

  @Test
  void aRowInOneCellIsRefused() throws IOException {
    String row = read("marks.csv").lines().toList().get(2);
    edit("marks.csv", row, '"' + row.replace("\"", "\"\"") + '"');
    assertUpdateIsRefused("second", "into one cell");
  }

  @Test
  void theCoachIsToldWhatIsStillOpenAndWhatACopyHolds() throws IOException {
    write("late/Cy.zip", "broken");
    judge("cops,surveil", "late", "--update", "--cases", "samples");
    write("later/Cy.py", RIGHT);
    update("later");
    assertTrue(
        run.err().endsWith("Cy: still no total, since the work for cops was not judged\n"),
        run.err());
    judge("surveil", "later");
    assertSaid("It holds typed marks");
  }

  @Test
  void twoRunsAtOnceLoseNoRow() throws Exception {
    List<Process> runs = new ArrayList<>();
    for (String group : List.of("a", "b")) {
      for (int student = 0; student < 60; student++) {
        write(group + "/" + group + student + "/notes.pdf", "");
      }
    }
    for (String group : List.of("a", "b")) {
      runs.add(
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  "solve.Main",
                  "judge",
                  "surveil",
                  "--class",
                  group,
                  "--csv",
                  "marks.csv",
                  "--update")
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve(group + ".log").toFile())
              .start());
    }
    for (Process one : runs) {
      assertEquals(1, one.waitFor());
    }
    assertEquals(3 + 120, rows(folder.resolve("marks.csv")).size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Åsa", "명수"})
  void anOldReportKeepsOneScoreWhateverBytesHerNameHas(String name) throws IOException {
    write(
        "feedback/" + name + ".txt",
        Files.readString(Path.of("src/test/resources/marked-1.2.0/Ben.txt")).replace("Ben", name));
    write("old/" + name + ".py", RIGHT);
    update("old");
    assertEquals(
        List.of("Score: 100 of 100"),
        report(name).lines().filter(line -> line.contains("Score: ")).toList());
  }

  @Test
  void aBackupOfHerHelperIsNotTheProgram() throws IOException {
    write("second/Ana/main.py", "import word\nprint(word.W)");
    write("second/Ana/word.py", "W = 'YES'");
    update("second");
    write("second/Ana/word_old.py", "W = 'YES'");
    write("second/Ana/word.py", "W = 'NO'");
    assertEquals("86,100,186", update("second"));
    write("second/Ana/v1/word.py", "W = 'YES'");
    write("second/Ana/v1/test.py", "import word");
    assertEquals("86,100,186", update("second"), "nor if another script uses the backup");
  }

  @Test
  void aProgramFallsOnACaseForWhichItImportsNoHelper() throws IOException {
    write("second/Ana/main.py", "if int(input()) > 4:\n  import word");
    assertEquals("86,100,186", update("second"));
    assertEquals("86,0,86", update("second", "--cases", "samples/surveil/statement-seen.in"));
  }

  @Test
  void aCellThatIsRefilledStillTakesTheNextScore() throws IOException {
    update("second");
    edit("marks.csv", "Ana,,86,100,", "Ana,,86,,");
    judge("cops", "second", "--update", "--cases", "samples/cops/statement-star.in");
    assertSaid("surveil changed from none to 100");
    update("first");
    assertSaid("surveil changed from 100 to 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cops/main.py", "main.py"})
  void aMarkThatStaysForWantOfAScoreNeedsTheCoach(String path) throws IOException {
    write("third/Ana/" + path, RIGHT);
    write("third/Ana/" + path.replace(".py", ".ipynb"), "{}");
    update("third");
    assertEquals("86,100,186", update("third", "--cases", "samples/surveil/statement-seen.in"));
    assertSaid("please look at these:\njudge: Ana: the result for surveil stays 100, though");
  }

  @Test
  void aReportCountsTheMarkThatStaysEvenIfItNeverHadThatPart() throws IOException {
    update("first");
    update("second", "--feedback", "@elsewhere");
    update("first");
    assertTrue(
        report("Ana").matches("(?s).*earned 100 points.*Score: 0 of 100\n+Total: 186 of 200\n.*"),
        report("Ana"));
  }

  @Test
  void anOldReportGetsTheCaveatThoughItsResultStays() throws IOException {
    update("second");
    write("feedback/Ana.txt", report("Ana").replace(Report.CAVEAT + "\n", ""));
    update("second");
    assertTrue(report("Ana").contains(Report.CAVEAT), report("Ana"));
  }

  @Test
  void rowsSortedWithoutTheirRecordsAreToldByTheirIds() throws IOException {
    write(
        "marks.csv",
        "student,id,score,judged\nBen B.,2,0,Ana #1: surveil 100\nAna A.,1,100,Ben #2: surveil 0\n");
    assertUpdateIsRefused("second", "whose record is in another row");
  }

  /** In each row, solve's own score is spelt 00. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          score,student,id,verdict,score,note     | 0,Ana,,WA,00,
          student,id,verdict,score,note,score     | Ana,,WA,00,,0
          student,id,verdict,Score,note,score     | Ana,,WA,00,,8
          student,id,verdict,score,passed,cases   | Ana,,WA,00,4,4
          """)
  void herColumnStaysThoughItCopiesOneOfOurs(String header, String row) throws IOException {
    write("marks.csv", header + ",judged\n" + row + ",Ana: surveil 0\n");
    write("one/Ana/a.py", RIGHT);
    update("one");
    String merged = read("marks.csv").lines().toList().get(1);
    assertTrue(merged.startsWith(row.replace("WA,00", "AC,100") + ","), merged);
  }

  @Test
  void anEmptyColumnOfHersStaysEmpty() throws IOException {
    judge("surveil", "second");
    write(
        "marks.csv",
        read("marks.csv").replace("\r", ",\r").replace("judged,", "judged,passed")
            + "\"Ana, Ben, Cy, Di were late\"\r\n");
    judge("surveil", "second", "--update", "--all-cases");
    List<List<String>> lines =
        CsvReader.builder()
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .ofCsvRecord(read("marks.csv"))
            .stream()
            .map(CsvRecord::getFields)
            .toList();
    assertEquals(List.of("passed", "passed (solve)", "cases"), lines.get(0).subList(8, 11));
    assertEquals(List.of("", "1", "1"), lines.get(1).subList(8, 11));
  }
}
