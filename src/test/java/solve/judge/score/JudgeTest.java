package solve.judge.score;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.refused;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import solve.Command;
import solve.Samples;
import solve.cops.cases.MapSubtask;
import solve.format.Formats;
import solve.judge.CaseFolder;
import solve.surveil.cli.SurveilProblem;

/** Real sources and real compilers, on a few small cases. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class JudgeTest extends CaseFolder {
  private static final String RIGHT_COP = Samples.read("samples/solutions/cops/coprobber.cpp");
  private static final String STAR = "samples/cops/statement-star.in";

  private Command solve(String... args) {
    Command run =
        Command.solve(
            Stream.of(args).map(arg -> arg.replace("@", folder + "/")).toArray(String[]::new));
    return new Command(
        run.status(), run.out().replace(folder + "/", ""), run.err().replace(folder + "/", ""));
  }

  private Command judge(String problem, String name, String source, String... more)
      throws IOException {
    write(name, source);
    return solve(
        Stream.concat(Stream.of("judge", problem, "@" + name), Stream.of(more))
            .toArray(String[]::new));
  }

  private static void assertShows(Command run, int status, String... phrases) {
    assertEquals(status, run.status(), run::toString);
    for (String phrase : phrases) {
      assertTrue(run.out().contains(phrase), () -> phrase + " in " + run);
    }
  }

  @Test
  void aRightCopGetsFullMarksOnTheSuiteAndLeavesNoFile() throws IOException {
    Command run = judge("cops", "coprobber.cpp", RIGHT_COP);
    assertTrue(run.answer().endsWith("\nScore: 100 of 100\n"), run.out());
    assertEquals(List.of("coprobber.cpp"), List.of(folder.toFile().list()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    AC on | #ifndef EVAL\\nint main() { return 1; }\\n#endif
    AC on | int dup[500], pipe, fdopen, close, read, write;
    AC on | #include <cstdio>\\nstatic int closed = fclose(stdout);
    AC on | namespace mine { const int MAX_N = 505; }
    AC on | #include <cstdio>\\nstatic int early = getchar();
    RE on | #include <cstdlib>\\nstatic struct Last { ~Last() { abort(); } } last;
    """)
  void aCopIsBuiltAndEndsAsInTheContest(String outcome, String more) throws IOException {
    assertShows(
        judge("cops", "a.cpp", RIGHT_COP + more.translateEscapes(), "--cases", STAR), 1, outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    a.c    | int start(int n, _Bool a[][500]) { a[1][2] = CHANGE; return 0; } int nextMove(int r) { return r; }
    a.java | class A { int start(int n, boolean[][] a) { a[1][2] = CHANGE > 0; return 0; } int nextMove(int r) { return r; } }
    a.py   | def start(n, a): a[1][2] = CHANGE > 0; return 0\\ndef nextMove(r): return r
    """)
  void aCopThatChangesHerArrayGetsARemark(String name, String source) throws IOException {
    for (String change : List.of("0", "1")) {
      Command run =
          judge("cops", name, source.translateEscapes().replace("CHANGE", change), "--cases", STAR);
      assertShows(run, 1, "Score: 86 of");
      assertEquals(
          change.equals("1"), run.out().contains("Remark: it changes the array"), run.out());
    }
  }

  @Test
  void aLanguageThatTheProblemDoesNotTakeIsNoCompileError() throws IOException {
    Command alone = judge("cops", "class/a.js", "function start() {}\nfunction nextMove() {}");
    assertEquals(new Command(2, "", alone.err()), alone);
    assertTrue(alone.err().contains("cops takes no source in JavaScript"), alone.err());
    assertShows(solve("judge", "cops", "@class"), 1, "NJ       JavaScript");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    a.java | interface A { int start(int n, boolean[][] a); default int nextMove(int r) { return r; } } class B implements A { public int start(int n, boolean[][] a) { System.out.close(); return 0; } }
    a.py   | import sys\\ndef start(n, a): sys.stdout.close(); return 0\\ndef nextMove(r): return r
    """)
  void theDriverKeepsOutOfHerWay(String name, String source) throws IOException {
    assertShows(judge("cops", name, source.translateEscapes(), "--cases", STAR), 1, "Score: 86 of");
  }

  @Test
  void aZipIsToldAboutClass() throws IOException {
    assertTrue(judge("cops", "all.zip", "").err().contains("--class all.zip"));
  }

  @Test
  void aCompilerWithoutGccsHeaderGetsAHint() throws IOException {
    assertShows(
        judge("surveil", "a.cpp", "#error \"'bits/stdc++.h' file not found\""), 1, "only GCC has");
  }

  @Test
  void aRightStartAloneEarnsTwentyOne() throws IOException {
    assertShows(
        judge("cops", "idle.cpp", RIGHT_COP.replace("cop = bestMove[cop][R]", "cop")),
        1,
        " 0 of 16  WA",
        " 9 of 30  WA",
        "12 of 40  WA",
        "^ the capture is no nearer; better: ",
        "To find a small case: solve stress cops --subtask",
        "\nScore: 21 of 100\n");
  }

  @Test
  void whatACopPrintsIsNeitherAVerdictNorAMove() throws IOException {
    String cheat =
        "#include <stdio.h>\n#include <stdlib.h>\n#include \"coprobber.h\"\nint start(int n, bool a[MAX_N][MAX_N]) { puts(\"OK\"); exit(0); }\nint nextMove(int r) { return r; }";
    assertShows(judge("cops", "cheat.c", cheat), 1, "RE on", "stderr: OK", "Score: 0 of");
    String chatty =
        "def start(n, a):\n  print(2, end='')\n  return 0\ndef nextMove(r):\n  print(0)\n  return r\n";
    assertShows(
        judge("cops", "random.py", chatty, "--cases", STAR),
        1,
        "16 of 16  AC on 1 case",
        "0 of 14  no case fits it",
        "Remark: it prints",
        "Score: 86 of");
  }

  @Test
  void herOwnChaseIsShownWithTheFirstFault() throws IOException {
    assertShows(
        judge(
            "cops",
            "a.py",
            "def start(n, a): return 3\ndef nextMove(r): return 2",
            "--cases",
            STAR),
        1,
        """
        The map has 4 corners, and these alleys:
          0-1 0-2 0-3
        Your cop's own chase:
          start   cop on 3, robber on 1
          move 1  cop 3 -> 2: no alley leads there
                  ^ better: 3 -> 0, which wins in 1 move
        """);
    assertShows(
        judge("cops", "a.py", "def start(n, a): return -1\nnextMove = 0", "--cases", STAR),
        1,
        "Your start returned -1.\nThe cop wins. From corner 0");
    assertShows(
        solve(
            "check",
            "samples/extended/cops/pentagon-escape.in",
            "samples/solutions/cops/CopRobber.java"),
        1,
        "Your start returned 0.\nThe robber escapes.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.cpp  | int start(int, bool[][500]) { return 0; } int nextMove(int) { return 0; } int main() {}",
        "a.cpp  | int main() {}",
        "a.java | class A { public static void main(String[] start) { int nextMove; } }",
        "a.py   | start = nextMove = input()"
      })
  void aCopWithItsOwnMainIsToldSo(String name, String source) throws IOException {
    assertShows(judge("cops", name, source, "--cases", STAR), 1, "no main of its own");
  }

  static Stream<Arguments> published() {
    return Stream.of(
        Arguments.of(
            "백준 풀이.java",
            "\ufeffpackage 백준.골드; // public class No {\nclass 도구 { public static class In {} }\npublic final class 감시 { public static void main(String[] a) { System.out.println(\"YES\"); } }"),
        Arguments.of(
            "a.java",
            "class Other { public static void main(String[] a) { System.out.println(\"YES\"); } }"),
        Arguments.of(
            "-a.cc",
            "#include <bits/stdc++.h>\nint deep(int n) { volatile char room[999]; room[0] = 0; return n ? deep(n - 1) + room[0] : 0; }\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"o\", \"w\", stdout);\n#endif\nputs(\"YES\"); return deep(30000); }"),
        Arguments.of(
            "a.js",
            "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0] == 5 ? 'YES' : '')"));
  }

  @ParameterizedTest
  @MethodSource("published")
  void sourcesAsPeoplePublishThem(String name, String source) throws IOException {
    Assumptions.assumeTrue(
        Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(name));
    assertShows(
        judge("surveil", name, source, "--cases", "samples/surveil/statement-hidden.in"),
        0,
        "Score: 100 of");
  }

  @Test
  void aSourceThatDoesNotCompileGetsTheCompilersWords() throws IOException {
    assertShows(
        judge("surveil", "mine.c", "int main() { return x; }"),
        1,
        "CE",
        "mine.c:1:",
        "Score: 0 of");
    assertShows(solve("stress", "surveil", "@mine.c"), 1, "CE", "mine.c:1:");
    assertShows(solve("check", "samples/surveil", "@mine.c"), 1, "CE", "mine.c:1:");
    assertEquals(
        refused("judge: cannot start mine.c: it is a source file, so drop the -- before it"),
        solve("judge", "surveil", "--", "mine.c"));
  }

  @Test
  void aSubtaskStopsAtItsFirstZero() throws IOException {
    assertShows(
        solve("judge", "surveil", "--jobs", "1", "--", "sh", "-c", "echo >>\"$0\"", "@runs"),
        1,
        "Score: 0 of");
    // The failure, and four probes for its cause.
    assertEquals(5, Files.readAllLines(folder.resolve("runs")).size());
  }

  @Test
  void aClassGetsATableAndASpreadsheet() throws IOException {
    write("class/=1+1, \"a\".py", "def start(n, a): return 0\ndef nextMove(r): return r");
    write("class/flood.py", "def start(n, a):\n  while 1: print('x' * 99999)\nnextMove = 0");
    write("class/hang.py", "def start(n, a):\n  while 1: pass\nnextMove = 0");
    write("class/typo.py", "def start(n, a)\nnextMove");
    write("class/notes.txt", "");
    String[] args = {
      "judge", "cops", "@class", "--cases", STAR, "--csv", "@marks.csv", "--time-limit", "2"
    };
    write("marks.csv", "solution,language,verdict,score\nold");
    assertShows(
        solve(args),
        1,
        "   86  16   0  30  40  AC       Python      class/=1+1",
        "No case fits subtask 2");
    assertEquals(
        """
        \ufeffsolution,language,verdict,score,subtask1,subtask2,subtask3,subtask4
        "class/=1+1, ""a"".py",Python,AC,86,16,0,30,40
        class/flood.py,Python,OLE,0,0,0,0,0
        class/hang.py,Python,TLE,0,0,0,0,0
        class/typo.py,Python,CE,0,0,0,0,0
        """,
        Files.readString(folder.resolve("marks.csv"))
            .replace(folder + "/", "")
            .replaceAll(",(judged|\"class.*: cops .*)\r", ""));
    write("marks.csv", "name,phone\n");
    assertEquals(2, solve(args).status());
  }

  @Test
  void stressKeepsToASubtaskWhileShrinking() throws IOException {
    write(
        "idle.cpp",
        RIGHT_COP
            .replace("cop = bestMove[cop][R]", "N > 5 ? cop : cop = bestMove[cop][R]")
            .replace("static int cop;", "static int cop, N;")
            .replace(
                "int start(int N, bool A[MAX_N][MAX_N]) {",
                "int start(int n, bool A[MAX_N][MAX_N]) { N = n;"));
    assertShows(
        solve("stress", "cops", "@idle.cpp", "--subtask", "2", "--seed", "1", "--save", "@out"),
        1,
        "The map has 6 corners",
        "--seed 1 --subtask 2 idle.cpp");
    assertTrue(
        MapSubtask.GRIDS.fits(Formats.readMap(Files.readString(folder.resolve("out/cops-1.in")))));
  }

  @Test
  void genWritesTheSuiteAndKeepsToASubtask() {
    solve("gen", "surveil", "--suite", "--out", "@suite").answer();
    assertTrue(
        check("--strict").answer().contains(new SurveilProblem().suite().size() + " passed"));
    for (int seed = 0; seed < 10; seed++) {
      assertTrue(
          MapSubtask.GRIDS.fits(
              Formats.readMap(
                  solve("gen", "cops", "--shape", "grid", "--seed", "" + seed).answer())));
      assertTrue(
          MapSubtask.TREES.fits(
              Formats.readMap(
                  solve("gen", "cops", "--subtask", "1", "--seed", "" + seed).answer())));
    }
    assertEquals(2, solve("gen", "cops", "--subtask", "2", "--size", "7").status());
  }
}
