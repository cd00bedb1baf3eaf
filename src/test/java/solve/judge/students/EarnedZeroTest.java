package solve.judge.students;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A score, work that was not judged, and no work never pass for each other. */
@EnabledOnOs(OS.LINUX)
class EarnedZeroTest extends HandedIn {
  private static final String STAR = "samples/cops/statement-star.in";
  private static final String FIELD = "samples/juggernaut/statement-reachable.in";
  private static final String MAIN =
      "int puts(const char *); const char *word(void); int main() { puts(word()); }";
  private static final String WORD = "const char *word(void) { return \"%s\"; }";

  private List<String> ofThree() throws IOException {
    judge("cops,juggernaut,surveil", "class", "--cases", STAR, "--cases", FIELD, "--cases", CASE);
    return rows(folder.resolve("marks.csv")).stream()
        .skip(1)
        .map(row -> String.join(",", row.subList(2, 6)))
        .toList();
  }

  @Test
  void aProgramIsLinkedWithTheSourcesThatItNeeds() throws IOException {
    for (String student : List.of("a/q2", "b", "c", "d")) {
      write("class/" + student + "/main.c", MAIN);
    }
    write("class/a/q1/word.c", WORD.formatted("NO"));
    write("class/a/q2/a_test.c", WORD.formatted("NO") + "int main() {}");
    write("class/a/q2/broken.c", "typo");
    write("class/a/q2/data.c", "const char *yes = \"YES\";");
    write("class/a/q2/word.c", "extern const char *yes; const char *word(void) { return yes; }");
    write("class/b/word.cpp", "extern \"C\" const char *word() { return new char[4]{\"YES\"}; }");
    write("class/c/word.c", "const char *word(void) { typo; }");
    write("class/d/util.c", "int remaining(void) { return 0; }");
    write("class/e/main.cpp", MAIN.replace("int puts", "extern \"C\" int puts"));
    write("class/e/word.c", WORD.formatted("YES"));
    assertEquals(
        List.of(
            "a||q2/main.c|AC|100",
            "b||main.c|AC|100",
            "c||main.c|CE|0",
            "d||main.c|CE|0",
            "e||main.cpp|AC|100"),
        marks("class"));
    assertTrue(report("c").contains("word.c:1:"), report("c"));
    assertTrue(
        report("d")
                .endsWith(
                    "main.c:\nCE: the source does not compile\nerror: it does not link\nundefined reference to `word'\nScore: 0 of 100\n")
            && !report("d").contains("util.c"),
        report("d"));
  }

  @Test
  void aHelperThatTheLinkerCouldDoWithoutIsTriedToo() throws IOException {
    write("class/a/main.c", MAIN);
    write("class/a/old.c", WORD.formatted("NO"));
    write("class/a/word.c", WORD.formatted("YES"));
    write("class/b/main.c", "int main() { puts(rand() == 7 ? \"YES\" : \"NO\"); }");
    write("class/b/own.c", "int rand(void) { return 7; }");
    write("class/c/a.py", WRONG);
    write("class/c/src.jar", "");
    write("class/d/a.py", WRONG);
    write("class/d/gradle/gradle-wrapper.jar", "");
    assertEquals(
        List.of("a||main.c|AC|100", "b||main.c|AC|100", "c|||NJ|", "d||a.py|WA|0"), marks("class"));
  }

  @Test
  void unreadWorkLeavesNoScoreButFullMarks() throws IOException {
    write("class/a/final.tar.gz", "");
    write("class/a/surveil.py", WRONG);
    write("class/b/work.ipynb", "");
    write("class/b/a.py", RIGHT);
    write("class/c/report.pdf", "");
    write("class/d/.keep", "");
    for (String name :
        List.of("surveil.py", "notes.txt", "run.sh", "Makefile", "build.gradle.kts", "a.png")) {
      write("class/e/" + name, WRONG);
    }
    write("class/f/Feedback Attachment(s)/model.py", RIGHT);
    write("class/f/Submission attachment(s)/surveil.py", WRONG);
    assertEquals(List.of(",,,", ",,100,", ",,,", ",,,0", ",,0,0", ",,0,0"), ofThree());
    assertTrue(
        report("a")
            .contains(
                "found final.tar.gz, which solve cannot judge for surveil; best score so far: 0"),
        report("a"));
  }

  @Test
  void aProgramThatEarnsElsewhereIsNotTheTryHere() throws IOException {
    write("class/a/q1.py", RIGHT);
    write("class/a/q2.py", "print(1)");
    write("class/b/juggernaut_and_surveillance/main.py", RIGHT);
    write("class/b/util.py", "start = 1");
    write("class/c/a.py", "def Start(n, a): return 0\ndef next_move(r): return r");
    assertEquals(List.of(",0,100,100", ",,100,100", "0,,,0"), ofThree());
    assertTrue(report("a").contains("solve stress juggernaut q2.py"), report("a"));
    assertFalse(report("a").contains("q1.py: 0") || report("a").contains("not tried"), report("a"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    a.cpp  | int start(int, bool[][500]) { return 0; } int next_move(int r) { return r; } | int nextMove(int R)
    a.cpp  | int start(int, int[][500]) { return 0; } int nextMove(int r) { return r; }   | int start(int N, bool A[MAX_N][MAX_N])
    a.java | class A { int start(int n, int[][] a) { return 0; } int nextMove(int r) { return r; } } | int start(int n, boolean[][] a)
    a.py   | from math import *\\ndef start(n, a): return 0\\ndef next_move(r): return r     | def nextMove(r)
    """)
  void aCopIsToldWhichFunctionItLacks(String name, String source, String form) throws IOException {
    write("class/a/" + name, source.translateEscapes());
    assertTrue(ofThree().get(0).startsWith("0,"), run::toString);
    assertTrue(run.out().contains("cops: " + name + " CE"), run::toString);
    assertTrue(report("a").contains("is missing; its form is " + form + "\nScore: 0"), report("a"));
    assertEquals(1, report("a").split("is missing", -1).length - 1, report("a"));
  }

  @Test
  void whatIsPrintedNeverBlamesTheMachine() throws IOException {
    write("class/a.c", "#error No space left on device");
    write(
        "class/b.py", "import sys; print('/dev/fd/3: not found', file=sys.stderr); sys.exit(127)");
    write("class/c.py", "input()");
    assertEquals(
        List.of("a||a.c|CE|0", "b||b.py|RE|0", "c||c.py|WA|0"),
        marks("class", "--cases", "samples/surveil"));
    assertTrue(
        report("c").contains("got no output") && !report("c").contains("reading"), report("c"));
  }

  @Test
  void anAttemptAfterFullMarksIsNotRun() throws IOException {
    write("class/hw_a_attempt_2026-01-01-00-00-00_a.py", RIGHT);
    write("class/hw_a_attempt_2026-01-02-00-00-00_a.py", "open('" + folder + "/ran', 'w')");
    assertEquals(List.of("a||a.py|AC|100"), marks("class"));
    assertFalse(Files.exists(folder.resolve("ran")));
  }

  @Test
  void casesAreFoundInAnyLetterCaseAndAStrayAnswerIsNamed() throws IOException {
    write("class/a.py", WRONG);
    write("cases/1/SURVEIL.INP", "3 TXS XXX XXX");
    write("cases/1/SURVEIL.OUT", "YES");
    write("cases/2.inp", "3 TSX XXX XXX");
    write("cases/invalid_input/1.in", "junk");
    write("cases/lost.ans", "YES");
    assertEquals(List.of("a||a.py|WA|0"), marks("class", "--cases", "@cases", "--all-cases"));
    assertTrue(read("marks.csv").contains("WA,0,1,2,") && !run.out().contains("JE"), run::toString);
    assertSaid("no input was found for " + folder + "/cases/lost.ans\n");
  }
}
