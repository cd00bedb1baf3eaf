package solve.judge.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.answered;
import static solve.Command.refused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import solve.Command;
import solve.Samples;
import solve.judge.CaseFolder;
import solve.judge.cases.FileTree;

class CheckTest extends CaseFolder {
  private static final String FIELD = "1\n2\n";
  private static final String NO_TIME = "Undertaker\n0\n";

  @Test
  void checksTheSamplesByDefault() throws IOException {
    assertTrue(
        Command.solve("check")
            .answer()
            .endsWith("\n" + Samples.all().size() + " passed, 0 failed\n"));
  }

  @Test
  void findsEveryKindOfPairInNaturalOrder() throws IOException {
    writeCase("juggernaut/10", FIELD, NO_TIME);
    writeCase("juggernaut/copsicle/1", FIELD, NO_TIME);
    writeCase("juggernaut/deep/Surveil-1", "1\nX\n", "NO");
    write("juggernaut/2.in", FIELD);
    write("juggernaut/2.ans", NO_TIME);
    write("juggernaut/cops/input1.txt", "1\n0\n");
    write("juggernaut/cops/output1.txt", "0\r\n");
    write("juggernaut/input_format.txt", "");
    write("juggernaut/._2.in", "");
    Files.createSymbolicLink(folder.resolve("juggernaut/loop"), folder);
    assertEquals(
        answered(
            """
            AC juggernaut/2.in
            AC juggernaut/10.in
            AC juggernaut/cops/input1.txt
            AC juggernaut/copsicle/1.in
            AC juggernaut/deep/Surveil-1.in
            5 passed, 0 failed
            """),
        check(folder.resolve("juggernaut/2.in").toString(), "--jobs", "3"));
  }

  @Test
  void naturalOrderIsTotal() {
    List<String> sorted =
        List.of("", "02", "2", "2a", "9", "10", "99999999999999999999", "a", "a1b2", "a1b10", "b");
    for (int seed = 0; seed < 20; seed++) {
      List<String> shuffled = new ArrayList<>(sorted);
      Collections.shuffle(shuffled, new Random(seed));
      assertEquals(sorted, FileTree.inNaturalOrder(shuffled, name -> name), shuffled::toString);
    }
  }

  @Test
  void aBrokenCaseNeverStopsTheRest() throws IOException {
    writeCase("cops-1", "2\n0 1\n", "0");
    writeCase("cops-2", "1\n0\n", "-1");
    write("cops-3.in", "1\n0\n");
    Files.createSymbolicLink(folder.resolve("cops-4.in"), folder.resolve("gone"));
    writeCase("cops-5", "2\n0 1\n1 0\n0\n", "FAIL\nin other words");
    writeCase("nameless", FIELD, NO_TIME);
    String report =
        """
        RE cops-1.in  line 3: missing row: found 1, expected 2
        WA cops-2.in  line 1: expected '-1', got '0'
        WA cops-3.in  no expected file (NAME.out, NAME.ans or outputK.txt)
        RE cops-4.in  cannot read cops-4.in: no such file or folder
        AC cops-5.in
        RE nameless.in  neither its name nor a folder names a problem: pass --problem
        1 passed, 5 failed (2 WA, 3 RE)
        """;
    assertEquals(new Command(1, report, ""), check());
  }

  @Test
  void problemSuppliesAndFilters() throws IOException {
    writeCase("a", FIELD, NO_TIME);
    writeCase("cops/b", "wrong", "wrong");
    writeCase("juggernaut/c", FIELD, NO_TIME);
    assertEquals(
        answered("AC a.in\nAC juggernaut/c.in\n--problem left out 1 case.\n2 passed, 0 failed\n"),
        check("--problem", "juggernaut"));
  }

  @Test
  void strictValidatesEachInput() throws IOException {
    writeCase("juggernaut", "1\r\n2\r\n", NO_TIME);
    assertEquals(0, check().status());
    assertTrue(check("--strict").out().startsWith("RE juggernaut.in  line 1: --strict"));
  }

  @Test
  void findingNothingIsRefused() {
    assertEquals(
        refused(
            "check: no case found in FOLDER: looked for NAME.in, inputK.txt, and in beside out"),
        check());
    assertEquals(refused("check: cannot read absent: no such file or folder"), check("absent"));
  }

  @Test
  void junitKeepsTextAsText() throws Exception {
    writeCase("juggernaut <&\"'> 1", FIELD, "]]><b>\u0001\uffff");
    writeCase("juggernaut2", FIELD, NO_TIME);
    Path report = folder.resolve("new/report.xml");
    assertEquals(1, check("--junit", report.toString()).status());
    Element suite = parseXml(report);
    assertEquals("2 1", suite.getAttribute("tests") + " " + suite.getAttribute("failures"));
    Element failure = (Element) suite.getElementsByTagName("failure").item(0);
    assertEquals(
        "line 1: expected ']]><b>\\x01\\uffff', got 'Undertaker'", failure.getTextContent());
    assertTrue(
        ((Element) failure.getParentNode())
            .getAttribute("name")
            .endsWith("juggernaut <&\"'> 1.in"));
  }

  @Test
  void junitReplacesNothingButAReport() throws IOException {
    for (Path other : List.of(write("juggernaut.in", FIELD), write("pom.xml", "<project/>"))) {
      String text = Files.readString(other);
      assertEquals(2, check("--junit", other.toString()).status());
      assertEquals(text, Files.readString(other));
    }
  }

  @Test
  void junitAlwaysDescribesThisRun() throws Exception {
    writeCase("juggernaut", FIELD, NO_TIME);
    Path report = write("report.xml", "");
    for (String spoiler : List.of(write("a.py", "def").toString(), "absent")) {
      assertEquals(0, check("--junit", report.toString()).status());
      assertEquals("0", parseXml(report).getAttribute("errors"));
      check("--junit", report.toString(), spoiler);
      Element error = (Element) parseXml(report).getElementsByTagName("error").item(0);
      assertEquals(spoiler.equals("absent") ? "NJ" : "CE", error.getAttribute("type"));
    }
  }

  @Test
  void genRefusesACountPastItsLimit() {
    assertEquals(
        2,
        Command.solve("gen", "surveil", "--count", "100001", "--out", folder.toString()).status());
    assertEquals(0, folder.toFile().list().length);
  }
}
