package solve.judge.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Samples;
import solve.judge.students.HandedIn;

/** A second run loses nothing. The stored files are those that 1.2.0 wrote for Ana and Ben. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class MarkingAgainTest extends HandedIn {
  private static final Path STORED = Path.of("src/test/resources/marked-1.2.0");
  private static final String HEADER = "\ufeffstudent,id,solution,language,verdict,score,note\r\n";
  private static final String COP = "def start(n, a): return 0\ndef nextMove(r): return r";

  @BeforeEach
  void markWithTheOldRelease() throws IOException {
    write("marks.csv", Files.readString(STORED.resolve("marks.csv")));
    for (String name : List.of("Ana.txt", "Ben.txt")) {
      write("feedback/" + name, Files.readString(STORED.resolve(name)));
    }
    write("class/Ana/a.py", RIGHT);
    write("class/Ben/a.py", RIGHT);
    write("late/Cy.py", WRONG);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--update", "--jobs=2"})
  void editsAreKeptAndTheTextAroundAReportStays(String option) throws IOException {
    String csv = Files.readString(write("marks.csv", read("marks.csv").replace("WA,0", "WA,55")));
    String below = "Well tried.\r\nScore: 55 of 100\r\n";
    String report = "Dear Ben,\n" + report("Ben").replace("Expected:", "Look here:") + below;
    write("feedback/Ben.txt", report);
    assertEquals(List.of("Ana||a.py|AC|100", "Ben||a.py|AC|100"), marks("class", option));
    assertSaid("marks.kept-1.csv");
    assertSaid("feedback.kept-1");
    assertEquals(csv, read("marks.kept-1.csv"));
    assertEquals(report, read("feedback.kept-1/Ben.txt"));
    assertTrue(
        report("Ben").matches("(?s)Dear Ben,\nsolve's report.*\nScore: 100 of 100\n" + below),
        report("Ben"));
    assertFalse(report("Ben").contains("WA"), report("Ben"));

    judge("surveil", "class", option);
    assertFalse(run.err().contains("kept"), run.err());
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "MS949", "UTF-8"})
  void aCommentKeepsItsBytes(String encoding) throws IOException {
    judge("surveil", "class");
    byte[] comment = "Très bien… 잘했어요\r\n".getBytes(encoding);
    Path file = Files.write(folder.resolve("feedback/Ana.txt"), comment, StandardOpenOption.APPEND);
    for (String source : List.of(RIGHT, WRONG)) {
      write("class/Ana/a.py", source);
      judge("surveil", "class");
      assertTrue(
          Files.readString(file, ISO_8859_1)
              .endsWith(" of 100\n" + new String(comment, ISO_8859_1)));
    }
  }

  @Test
  void aReportHasOneNameInEveryUnicodeFormAndKeepsAStrangersText() throws IOException {
    write("feedback/Zoe\u0308.txt", "See me.");
    write("zoe/Zo\u00eb.py", "print('== cops ==\\nScore: 7 of 100')");
    judge("surveil", "zoe");
    write("zoe/Zo\u00eb.py", RIGHT);
    judge("surveil", "zoe");
    assertEquals(3, folder.resolve("feedback").toFile().list().length);
    assertEquals(
        "See me.\n\nsolve's report for Zo\u00eb\n"
            + Report.CAVEAT
            + "\n\n== surveil ==\nZo\u00eb.py:\nAll cases 100 of 100  AC on 1 case\nScore: 100 of 100\n",
        report("Zoe\u0308").replaceAll("Longest time.*\n", ""));
  }

  @Test
  void aLateStudentReplacesNobody() throws IOException {
    String old = read("marks.csv").replace("\r", ",\r").replace("note,", "note");
    String row = "Cy,,Cy.py,Python,WA,0,on " + CASE + "\r\n";
    judge("surveil", "late", "--update");
    assertEquals(old + row, withoutRecords("marks.csv"));
    assertSaid("Cy: added");
    judge("surveil", "late");
    assertEquals(HEADER + row, withoutRecords("marks.csv"));
    assertEquals(old + row, withoutRecords("marks.kept-2.csv"));
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t"})
  void updateKeepsAllElseThatASpreadsheetSaved(String separator) throws IOException {
    String saved =
        """
        Homework 2|||||||
        id|student|bonus|score|solution|language|verdict|note
        |Ben|=D3*2|55|a.py|Python|WA|raised

        |Zoë|"two
        lines"|7.5||||
        |average|||||||stray
        """
            .replace("|", separator);
    write("marks.csv", saved);
    judge("surveil", "class", "--update", "--all-cases");
    String expected =
        """
        Homework 2|||||||||||
        id|student|bonus|score|solution|language|verdict|note||passed|cases
        |Ben|=D3*2|100|a.py|Python|AC|raised||1|1

        |Zoë|"two
        lines"|7.5||||||||
        |average|||||||stray|||
        |Ana||100|a.py|Python|AC|||1|1
        """;
    assertEquals('\ufeff' + expected.replace("|", separator), withoutRecords("marks.csv"));
  }

  @Test
  void updateKnowsANumberWhoseZerosASpreadsheetDropped() throws IOException {
    write("marks.csv", HEADER + "7,,,,,1,\r\n8,,,,,2,\r\n");
    for (String name : List.of("007", "08", "8")) {
      write("numbers/" + name + ".py", RIGHT);
    }
    assertEquals(
        List.of("7||007.py|AC|100", "8||8.py|AC|100", "08||08.py|AC|100"),
        marks("numbers", "--update"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "student,id,solution,language,verdict,score,note\nAna,,juggernaut.py,Python,AC,100,",
        "student,id,solution,language,verdict,score,note\nAna,,a.py,Python,WA,0,on 25585/1.in",
        "student,id,HW1,surveil,total,note\nAna,,100,100,200,"
      })
  void anOldFileThatShowsAnotherProblemIsRefused(String old) throws IOException {
    write("marks.csv", old);
    assertEquals(2, judge("surveil", "class", "--update").status());
    assertEquals(old, read("marks.csv"));
  }

  @Test
  void updateRefusesWhatItCannotMerge() throws IOException {
    String old = read("marks.csv");
    assertEquals(2, judge("cops,surveil", "class", "--update", "--cases", "samples").status());
    assertEquals(old, read("marks.csv"));
    Files.writeString(folder.resolve("marks.csv"), old.substring(1) + "Zoë", ISO_8859_1);
    assertEquals(2, judge("surveil", "class", "--update").status());
    assertSaid("not UTF-8");
  }

  @Test
  void aLinkStaysALinkAndOneBadReportStopsNobody() throws IOException {
    Files.createSymbolicLink(folder.resolve("link.csv"), Path.of("marks.csv"));
    Files.delete(folder.resolve("feedback/Ana.txt"));
    write("feedback/Ana.txt/in the way", "");
    assertEquals(2, judge("surveil", "class", "--csv", "@link.csv").status());
    assertTrue(
        Files.isSymbolicLink(folder.resolve("link.csv"))
            && read("marks.csv").contains("Ben,,a.py,Python,AC"));
    assertTrue(report("Ben").endsWith("Score: 100 of 100\n"));
  }

  @Test
  void severalProblemsGiveOneRowAndOneReport() throws IOException {
    write("class/Ana/cops.py", COP);
    write("class/Cy.zip", "broken");
    judge("cops,surveil", "class", "--cases", CASE, "--cases", "samples/cops/statement-star.in");
    List<String> rows = withoutRecords("marks.csv").lines().toList();
    assertEquals(
        List.of("\ufeffstudent,id,cops,surveil,total,note", "Ben,,,100,100,cops: no program"),
        List.of(rows.get(0), rows.get(2)));
    assertTrue(
        rows.get(1).startsWith("Ana,,86,100,186,") && rows.get(3).startsWith("Cy,,,,,"),
        rows::toString);
    assertTrue(report("Ana").endsWith("Total: 186 of 200\n"), report("Ana"));

    write("feedback/Ana.txt", report("Ana") + "Good.\n");
    judge("surveil", "class", "--update", "--cases", "samples/surveil");
    assertTrue(read("marks.csv").contains("\nAna,,86,0,86,"), read("marks.csv"));
    assertTrue(
        report("Ana")
            .matches("(?s).*Score: 86 of 100\n.*Score: 0 of 100\n\nTotal: 86 of 200\nGood.\n"),
        report("Ana"));
  }

  @Test
  void allCasesCountsThePassesAndLeavesTheScore() throws IOException {
    judge("surveil", "late", "--all-cases", "--cases", "samples/surveil");
    long noes;
    try (Stream<Path> files = Files.list(Path.of("samples/surveil"))) {
      noes = files.filter(file -> Samples.read(file.toString()).equals("NO\n")).count();
    }
    assertTrue(
        read("marks.csv")
            .contains("score,passed,cases,note,judged\r\nCy,,Cy.py,Python,WA,0," + noes + ",6,"),
        read("marks.csv"));
  }

  @Test
  void aWrongExpectedFileIsNeverHerZero() throws IOException {
    writeCase("cases/1", "3 TXS XXX XXX", "YSE");
    assertEquals("Ana||a.py|JE|", marks("class", "--cases", "@cases").get(0));
    writeCase("cases/2", "3 TXS XXX XXX", "YES");
    assertEquals("Ana||a.py|JE|100", marks("class", "--cases", "@cases").get(0));
    assertEquals(
        1, run.err().lines().filter(line -> line.contains("1.out is wrong")).count(), run.err());
    assertEquals(1, run.status());
  }

  @Test
  void anyWinningStartIsARightExpectedFile() throws IOException {
    writeCase("cases/1", "3\n0 1 0\n1 0 1\n0 1 0\n", "2\n");
    assertFalse(judge("cops", "late", "--cases", "@cases").err().contains("is wrong"), run.err());
    write("cases/1.out", "-1\n");
    assertTrue(judge("cops", "late", "--cases", "@cases").err().contains("is wrong"), run.err());
  }
}
