package solve.judge.marks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.judge.students.HandedIn;

/** The stored files are those that 1.3.0 wrote for Ana, Ben and Cy, whose zip was broken. */
@EnabledOnOs(OS.LINUX)
class SeveralProblemsTest extends HandedIn {
  private static final Path STORED = Path.of("src/test/resources/marked-1.3.0");

  @BeforeEach
  void markWithTheOldRelease() throws IOException {
    write("marks.csv", Files.readString(STORED.resolve("marks.csv")));
    for (String name : List.of("Ana.txt", "Ben.txt", "Cy.txt")) {
      write("feedback/" + name, Files.readString(STORED.resolve(name)));
      write("again/" + name.replace(".txt", "/surveil.py"), RIGHT);
    }
  }

  private List<String> figures(String... more) throws IOException {
    List<String> args =
        new ArrayList<>(List.of("--cases", CASE, "--cases", "samples/cops/statement-star.in"));
    args.addAll(List.of(more).subList(1, more.length));
    judge(more[0], "again", args.toArray(String[]::new));
    return rows(folder.resolve("marks.csv")).stream()
        .skip(1)
        .map(row -> String.join(",", row.subList(2, 5)))
        .toList();
  }

  @Test
  void oneProblemAgainLeavesTheOthers() throws IOException {
    String cops = report("Ana").substring(0, report("Ana").indexOf("== surveil =="));
    assertEquals(List.of("86,100,186", ",100,100", ",100,"), figures("cops,surveil", "--update"));
    assertSaid("Ben: surveil changed from 0 to 100; total changed from 0 to 100");
    assertTrue(
        report("Ana").replace(Report.CAVEAT + "\n", "").startsWith(cops)
            && report("Ana").endsWith("\nTotal: 186 of 200\n"));
    assertTrue(report("Ben").endsWith("Score: 100 of 100\n\nTotal: 100 of 200\n"), report("Ben"));
    assertTrue(
        report("Cy").endsWith("100\n\nTotal: none, since some work was not judged\n"),
        report("Cy"));
    assertTrue(
        read("marks.csv").contains("100,,cops: NJ Cy.zip is a broken zip"), read("marks.csv"));
  }

  @Test
  void withoutUpdateTheOldFilesAreKeptWhole() throws IOException {
    edit("marks.csv", "Ben,,,0,0", "Ben,,,55,55");
    String old = read("marks.csv");
    assertEquals(List.of(",100,100", ",100,100", ",100,100"), figures("cops,surveil"));
    assertEquals(old, read("marks.kept-1.csv"));
    assertEquals(Files.readString(STORED.resolve("Ana.txt")), read("feedback.kept-1/Ana.txt"));
  }

  @Test
  void whatIsTypedStaysUntilItIsEmptied() throws IOException {
    edit("marks.csv", "Ben,,,0,0", "Ben,,7.5,0,=C3+D3");
    assertEquals(List.of("86,100,186", "7.5,100,=C3+D3", ",100,"), figures("surveil", "--update"));
    edit("marks.csv", "Ana,,86,100,", "Ana B.,1,86,90,");
    edit("marks.csv", "Cy,,,100,", "Cy,,20,100,");
    assertEquals(
        List.of("86,90,176", "7.5,0,=C3+D3", "20,0,20"),
        figures("surveil", "--update", "--cases", "samples/surveil"));
    assertSaid("Ana: surveil stays 90 as typed, though the result changed from 100 to 0");
    edit("marks.csv", "Ana B.,1,86,90,", "Ana B.,1,86,,");
    assertEquals("86,0,86", figures("surveil", "--update", "--cases", "samples/surveil").get(0));
  }

  @Test
  void workThatIsNotJudgedBlanksNoMark() throws IOException {
    write("again/Ana/late.zip", "broken");
    write("again/Ana/surveil.py", WRONG);
    assertEquals("86,100,186", figures("cops,surveil", "--update").get(0));
    assertSaid("though this run's work was not judged");
    assertEquals(Files.readString(STORED.resolve("Ana.txt")), report("Ana"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,cops,     | id,Cops 1,    | has no column cops
          note,judged  | note,record   | in the column record
          Ben: cops    | Ana: cops     | two rows have the record of Ana
          Ben: cops    | Ben cops      | the column judged is solve's
          Ben,,        | Ben,"5" disk",| a quote
          Cy,,         | Cy,"open,     | a quote
          """)
  void whatWouldNeedAGuessIsRefused(String from, String to, String cause) throws IOException {
    figures("surveil", "--update");
    edit("marks.csv", from, to);
    assertUpdateIsRefused("again", cause);
  }

  @Test
  void aFileOfOneProblemTakesNoOther() throws IOException {
    judge("surveil", "again");
    String old = read("marks.csv");
    assertEquals(2, judge("juggernaut", "again", "--update", "--cases", "samples").status());
    assertSaid("the marks for surveil, not for juggernaut");
    assertEquals(old, read("marks.csv"));
  }

  @Test
  void theFileKeepsItsModeAndItsLinksAndAQuoteInACell() throws IOException {
    edit("marks.csv", "Ben,,", "Ben, ,");
    write("marks.csv", read("marks.csv") + "5\" disk,,,,,\r\n");
    Path file = folder.resolve("marks.csv");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    Files.createLink(folder.resolve("link.csv"), file);
    assertEquals(4, figures("surveil", "--update").size());
    assertEquals("5\" disk", rows(folder.resolve("link.csv")).get(4).get(0));
    assertEquals(read("marks.csv"), read("link.csv"));
    assertEquals("rw-rw----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
  }

  @Test
  void aFileThatIsLostDuringTheRunIsSavedOnceUnderAnotherName() throws IOException {
    write(
        "again/Ben/surveil.py",
        "import os\nos.system('cd "
            + folder
            + "; rm marks.csv; ln -s no/such marks.csv')\n"
            + RIGHT);
    assertEquals(2, judge("surveil", "again", "--update", "--jobs", "1").status());
    assertSaid("marks.unsaved-1.csv");
    assertTrue(read("marks.unsaved-1.csv").contains("\nCy,,,100,"));
    assertEquals(
        Set.of(
            "again",
            "feedback",
            "feedback.kept-1",
            "marks.csv",
            "marks.kept-1.csv",
            "marks.unsaved-1.csv"),
        Set.of(folder.toFile().list()));
  }
}
