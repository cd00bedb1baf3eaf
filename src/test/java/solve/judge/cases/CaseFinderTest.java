package solve.judge.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.answered;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Command;
import solve.Shell;
import solve.judge.CaseFolder;
import solve.judge.process.Limits;

class CaseFinderTest extends CaseFolder {
  private static final String HIDDEN = "3 TXS XXX XXX";

  @ParameterizedTest
  @CsvSource({
    "a.in1, a.ans1",
    "in/test1.txt, out/test1.txt",
    "input/input0.txt, output/output0.txt",
    "in/1.in, ans/1.out",
    "in/1.in, out/1.in",
    "01, 01.a",
    "Input_2.TXT, Answer_2.TXT",
    "1.IN, 1.OUT",
    "hide-in-class.in, hide-in-class.out",
    "test.input.txt, test.output.txt"
  })
  void pairsAnInputWithItsAnswer(String input, String answer) throws IOException {
    write(input, HIDDEN);
    write(answer, "YES");
    write("main.txt", "");
    write("maout.txt", "");
    write("in-vain.txt", "");
    assertEquals(answered("AC " + input + "\n1 passed, 0 failed\n"), check("--problem", "surveil"));
  }

  @Test
  void everySpellingOfAPathFindsTheSameCases() throws IOException {
    write("t/in/1.in", HIDDEN);
    write("t/out/1.in", "YES");
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("t/in"));
    String relative = Shell.PROJECT.relativize(folder).toString();
    for (String start : List.of(folder.toString(), relative, "./" + relative)) {
      for (String end : List.of("/t", "/t/", "/t/.", "/t/in/..", "/link/..", "/t/in", "/t/in/.")) {
        Command run = Command.solve("check", start + end, "--problem", "surveil");
        assertTrue(run.out().endsWith("\n1 passed, 0 failed\n"), start + end + ": " + run);
      }
    }
  }

  @Test
  void ansWinsOverAStaleOut() throws IOException {
    writeCase("18428/0", HIDDEN, "NO");
    write("18428/0.ans", "YES");
    assertEquals(
        answered(
            "AC 18428/0.in  the answer is 0.ans, not 0.out, which differs\n1 passed, 0 failed\n"),
        check());
    write("18428/0.out", "YES\r\n");
    assertEquals(answered("AC 18428/0.in\n1 passed, 0 failed\n"), check());
  }

  @Test
  void contestsNameTheirProblemsAndAGraderFileNeedsNoAnswer() throws IOException {
    write("coprobber.01.in", "2 01 10 1 0 0 1 1 0 0");
    write("coprobber.02.in", "2 01 10 0");
    writeCase("25585/255850", "1 2", "Undertaker\n0");
    writeCase("25585/184280", "1 2", "Undertaker\n0");
    String report = check().out();
    assertTrue(
        report.matches(
            "(?s).*AC coprobber.01.in\nWA coprobber.02.in .*reason: start.*3 passed, 1 failed.*"),
        report);
  }

  @Test
  void aChosenProblemYieldsToNoFolderAboveThePath() throws IOException {
    writeCase("cops-work/tests/1", HIDDEN, "YES");
    assertEquals(
        0, Command.solve("check", folder + "/cops-work/tests", "--problem", "surveil").status());
    assertEquals(2, Command.solve("check", folder + "/cops-work", "--problem", "surveil").status());
  }

  @Test
  void aHugeExpectedFileIsTheCasesFault() throws IOException {
    write("surveil.in", HIDDEN);
    try (var file = new RandomAccessFile(folder.resolve("surveil.out").toFile(), "rw")) {
      file.writeBytes("YES\n".repeat(1_000));
      file.setLength(Limits.OUTPUT + 1);
    }
    assertTrue(
        check().out().startsWith("RE surveil.in  surveil.out is larger than any output may be"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2.out", "2.ans", "output2.txt", "2.out.txt", "out/b.txt", "more/out/2.txt"})
  void anAnswerWithNoInputIsSkippedOrUnderStrictFails(String orphan) throws Exception {
    write("in/1.in", "3\nT X S\nX X X\nX X X\n");
    write("out/1.out", "YES");
    write("2.txt", HIDDEN);
    write(orphan, "NO");
    String line = orphan + "  this answer file belongs to no input\n";
    Path report = folder.resolve("report.xml");
    assertEquals(
        answered("AC in/1.in\nskipped        " + line + "1 passed, 0 failed, 1 skipped\n"),
        check("--problem", "surveil", "--junit", report.toString()));
    assertEquals("1", parseXml(report).getAttribute("skipped"));
    assertEquals(
        new Command(1, "AC in/1.in\nRE " + line + "1 passed, 1 failed (1 RE)\n", ""),
        check("--problem", "surveil", "--strict", "--junit", report.toString()));
    assertEquals("1", parseXml(report).getAttribute("failures"));
  }

  @Test
  void aCompiledProgramIsNoAnswerAndOtherProblemsAreCounted() throws IOException {
    write("a.in", HIDDEN);
    write("a.ans", "YES");
    write("a.out", "\177ELF\2\1\1\0");
    write("bin/a.out", "\177ELF\2\1\1\0");
    writeCase("juggernaut/1", "1 2", "Undertaker\n0");
    write("juggernaut/2.out", "Shorei");
    assertEquals(
        answered("AC a.in\n--problem left out 1 case.\n1 passed, 0 failed\n"),
        check("--problem", "surveil"));
  }
}
