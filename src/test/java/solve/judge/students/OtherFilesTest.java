package solve.judge.students;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** A source earns what it earns by itself, and a file that it does not need never costs a point. */
@EnabledOnOs(OS.LINUX)
class OtherFilesTest extends HandedIn {
  /** For each language and each kind of program. -Dfolders=30 makes the run a thorough one. */
  private static final int FOLDERS = Integer.getInteger("folders", 1);

  private static final String STAR = "samples/cops/statement-star.in";

  static final List<Folders> LANGUAGES = Folders.ALL;

  @ParameterizedTest
  @FieldSource("LANGUAGES")
  @Timeout(600)
  void otherFilesChangeNoScore(Folders language) throws IOException {
    Random random = new Random(language.name().hashCode());
    List<Map<String, String>> handedIn = new ArrayList<>();
    for (int student = 0; student < 2 * FOLDERS; student++) {
      handedIn.add(language.draw(random, student % 2 == 0 ? "S" : "P"));
      for (Map.Entry<String, String> file : handedIn.get(student).entrySet()) {
        write("class/s" + student + "/" + file.getKey(), file.getValue());
      }
    }
    List<String> marks = marks("class");
    for (int student = 0; student < handedIn.size(); student++) {
      Map<String, String> files = handedIn.get(student);
      String source = files.keySet().iterator().next();
      String report = report("s" + student);
      String seen = files + "\n" + marks.get(student) + "\n" + report;
      if (student % 2 == 0) {
        assertEquals("s" + student + "||" + source + "|AC|100", marks.get(student), seen);
      } else {
        boolean isUnread = Folders.UNREAD.stream().anyMatch(files::containsKey);
        assertEquals(
            "s" + student + "||" + (isUnread ? "|NJ|" : source + "|WA|0"),
            marks.get(student),
            seen);
        assertTrue(report.contains("\n" + source + ":\nAll cases"), seen);
      }
    }
  }

  @Test
  void tooManyCombinationsAreNotJudged() throws IOException {
    write("class/a/main.c", "int a(), b(), c(); int main() { return a() + b() + c(); }");
    for (int copy = 0; copy < 15; copy++) {
      write("class/a/" + copy + ".c", "int %c() { return %d; }".formatted('a' + copy % 3, copy));
    }
    assertEquals(List.of("a||main.c|NJ|"), marks("class"));
    assertTrue(
        report("a").contains("too many to try") && report("a").contains("The first failure"),
        report("a"));
  }

  @Test
  void oldCopiesOfHeadersDoNotMultiplyTheWays() throws IOException {
    for (String version : List.of("", "old/")) {
      String main = "int main() { return a() + b() + c() + d(); }";
      for (String name : List.of("a", "b", "c", "d")) {
        String include = "#include \"" + name + ".h\"\n";
        write("class/a/" + version + name + ".h", "int " + name + "(void); // " + version);
        write("class/a/" + version + name + ".c", include + "int " + name + "() { return 0; }");
        main = include + main;
      }
      write("class/a/main.c", main);
    }
    write("class/b/main.c", "#include \"word.h\"\nint main() { puts(WORD); }");
    write("class/b/word.h", "#define WORD \"NO\"");
    write("class/b/a/word.h", "#define WORD \"NO\" // as before");
    write("class/b/a/b/word.h", "#define WORD \"YES\"");
    write(
        "class/c/main.c",
        "#include \"A.h\"\n#include \"B.h\"\nint main() { puts(A && B ? \"YES\" : \"NO\"); }");
    for (String name : List.of("A", "B")) {
      write("class/c/" + name + ".h", "#define " + name + " 0");
      write("class/c/include/" + name + ".h", "#define " + name + " 1");
    }
    assertEquals(List.of("a||main.c|WA|0", "b||main.c|AC|100", "c||main.c|AC|100"), marks("class"));
  }

  @Test
  void aProgramWithAHelperDoesWithoutAFileThatItOnlyTriesToLoad() throws IOException {
    write(
        "class/a/main.py",
        "try:\n  import debug\nexcept ImportError:\n  pass\nimport w\nprint(w.W)");
    write("class/a/debug.py", "print('debug')");
    write("class/a/w.py", "W = 'YES'");
    write("class/b/main.py", "from lib.w import W\nprint(W)");
    write("class/b/lib/w.py", "W = 'YES'");
    write("class/b/lib.py", "");
    write(
        "class/c/main.c",
        "#if __has_include(\"debug.h\")\n#include \"debug.h\"\n#endif\nint main() { say(); }");
    write("class/c/debug.h", "#define say() puts(\"debug\")");
    write("class/c/say.c", "int say() { puts(\"YES\"); }");
    write("class/d/main.js", "try { require('./debug'); } catch {}\nconsole.log(require('./w'));");
    write("class/d/debug.js", "console.log('debug');");
    write("class/d/w.js", "module.exports = 'YES';");
    assertEquals(
        List.of("a||main.py|AC|100", "b||main.py|AC|100", "c||main.c|AC|100", "d||main.js|AC|100"),
        marks("class"));
  }

  @ParameterizedTest
  @CsvSource({
    "surveil, juggernaut/work.ipynb, '', 0",
    "surveil, dist/surveil.jar, '', ",
    "surveil, 18428_hide.txt, print(1), ",
    "surveil, 감시\u2005피하기, print(1), ",
    "surveil, 18428_hide.txt, 3 TXS XXX XXX, 0",
    "surveil, surveil, ELF\0!, 0",
    "surveil, surveil/notes.txt, print(1), 0",
    "cops, test.js, '', 0",
    "cops, coprobber.kt, '', "
  })
  void onlyWhatMayBeHerWorkWithholdsAMark(String problem, String path, String text, String score)
      throws IOException {
    write("class/a/1000.py", "def start(n, a): return -1\ndef nextMove(r): return r\nprint(1)");
    write("class/a/" + path, text);
    judge(problem, "class", "--cases", problem.equals("cops") ? STAR : CASE);
    assertEquals(
        score == null ? "" : score, rows(folder.resolve("marks.csv")).get(1).get(5), run::toString);
    assertTrue(
        report("a").contains("1000.py:\n") && report("a").contains("The first failure"),
        report("a"));
    assertEquals(
        score == null, run.out().contains("found " + path.replace('\u2005', ' ')), run::toString);
  }

  @Test
  void aStarterFileServesHerProgramsAndNeverStandsForThem() throws IOException {
    Map<String, String> starter =
        Map.of(
            "starter.py",
            "input()\nprint('YES?')\n",
            "main.py",
            "import mine\nprint(mine.WORD)\n",
            "tools.jar",
            "PK",
            "README.md",
            "Week 3");
    for (Map.Entry<String, String> file : starter.entrySet()) {
      write("class/handout/" + file.getKey(), file.getValue());
      for (String student : List.of("a", "b", "c", "d", "e")) {
        write("class/" + student + "/" + file.getKey(), file.getValue().replace("\n", "\r\n"));
      }
    }
    write("class/README.md", "The class of this term");
    write("class/a/mine.py", "WORD = 'YES'");
    write("class/b/hide.py", "print(");
    write("class/d/answer.pdf", "");
    write("class/e/mine.py", "WORD = 'NO'");
    write("class/e/hello.py", "print('hello')");
    assertEquals(
        List.of("a||main.py|AC|100", "b||hide.py|CE|0", "c|||NJ|", "d|||NJ|", "e||hello.py|WA|0"),
        marks("class", "--starter", "@class/handout"));
    assertTrue(report("e").contains("\nmain.py:\nAll cases"), report("e"));
    assertTrue(report("c").contains("No program: only the starter"), report("c"));
    assertTrue(report("d").endsWith("found answer.pdf\n"), report("d"));
  }

  @Test
  void theReportIsAboutTheProgramThatSheMeant() throws IOException {
    write("class/a/boj18428.py", "open('input.txt')");
    write("class/b/MAIN.py", "print('Yes')");
    write("class/c/hide.py", "print('Yes')");
    for (String student : List.of("a", "b", "c")) {
      write("class/" + student + "/starter.py", "input()\nprint('YES')");
    }
    Files.write(write("class/d/hw.zip", ""), zip("src/m.py", "print('YES')"));
    write("class/e/m.c", "int f(void); int main() { return f(); }");
    write("class/e/f.c", "int f(void) { return 0; }");
    assertEquals(
        List.of(
            "a||boj18428.py|RE|0",
            "b||MAIN.py|WA|0",
            "c||starter.py|WA|0",
            "d||hw.zip/src/m.py|WA|0",
            "e||m.c|WA|0"),
        marks("class", "--cases", "samples/surveil"));
    assertTrue(report("a").contains("local file input.txt"), report("a"));
    assertTrue(
        report("c").contains("\nhide.py:\n") && report("c").contains("\nstarter.py:\n"),
        report("c"));
    assertTrue(report("c").contains("got the same output.\n"), report("c"));
    assertTrue(report("d").contains("solve stress surveil src/m.py\n"), report("d"));
    assertFalse(report("e").contains("solve stress"), report("e"));
  }

  @Test
  void aBrokenZipAndManyNamesakesCostARightProgramNothing() throws IOException {
    write("class/a/main.py", RIGHT);
    write("class/a/backup.zip", "");
    write("class/b/main.py", WRONG);
    write("class/b/cops.zip", "broken");
    String main =
        "import java.util.*; class Main { Queue<String> a; Stack<String> b; List<String> c;\n public static void main(String[] a) { System.out.println(%s); } }";
    write("class/c/Main.java", main.formatted("\"YES\""));
    write(
        "class/d/Main.java",
        main.formatted("typo").replace("Stack<String> b; List<String> c;", ""));
    for (String name : List.of("Queue", "Stack", "List")) {
      write("class/c/" + name + ".java", "class " + name + " {}");
    }
    write("class/d/Queue.java", "class Queue {}");
    assertEquals(
        List.of("a||main.py|AC|100", "b||main.py|WA|0", "c||Main.java|AC|100", "d||Main.java|CE|0"),
        marks("class"));
    assertTrue(report("d").contains("typo") && !report("d").contains("Queue"), report("d"));
  }

  @Test
  void sourcesWithNearlyOneNameAreEachTried() throws IOException {
    String main = "int main() { puts(\"%s\"); }";
    write("class/b/main.c.txt", main.formatted("YES"));
    write("class/b/main.c", main.formatted("NO"));
    write("class/a/main.C", main.formatted("NO"));
    write("class/a/main.c", main.formatted("YES"));
    assertEquals(List.of("a||main.c|AC|100", "b||main.c.txt|AC|100"), marks("class"));
  }
}
