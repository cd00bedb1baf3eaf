package solve.judge.students;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Command;

/** Whole classes as they are handed in. The right answer to the one case is YES. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class ClassTest extends HandedIn {
  /** Sets four bytes of the last entry's record in the zip's directory. */
  private static byte[] patched(byte[] zip, int offset, int value) {
    ByteBuffer.wrap(zip)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(new String(zip, ISO_8859_1).lastIndexOf("PK\1\2") + offset, value);
    return zip;
  }

  private static byte[] endingInALink(byte[] zip) {
    return patched(zip, 38, 0xA1FF << 16);
  }

  @Test
  void moodle() throws IOException {
    assertMarks(
        List.of(
            "A B|1|main.py|AC|100",
            "A B|2|main.py|WA|0",
            "C|3|w.zip/w/src/m.py|AC|100",
            "D|4|2.py|AC|100",
            "E|5||NJ|",
            "학생|6|풀이.py.txt|AC|100"),
        "A B_1_assignsubmission_file/main.py",
        RIGHT,
        "A B_1_assignsubmission_onlinetext/onlinetext.html",
        "",
        "A B_2_assignsubmission_file_/main.py",
        WRONG,
        "A B_2_assignsubmission_file_/.venv/a.py",
        RIGHT,
        "A B_2_assignsubmission_file_/cmake-build-debug/CMakeFiles/a.py",
        RIGHT,
        "C_3_assignsubmission_file/w.zip",
        zip("w/src/m.py", "import w", "w/src/w.py", RIGHT, "__MACOSX/w/._m.py", ""),
        "D_4_assignsubmission_file_1.py",
        WRONG,
        "D_4_assignsubmission_file_2.py",
        RIGHT,
        "E_5_assignsubmission_file/report.pdf",
        "",
        "학생_6_assignsubmission_file/풀이.py.txt",
        RIGHT,
        ".DS_Store",
        "");
    List<List<String>> rows = rows(folder.resolve("marks.csv"));
    assertEquals(
        "\ufeffstudent,id,solution,language,verdict,score,note,judged",
        String.join(",", rows.get(0)));
    assertEquals("other programs: 1.py", rows.get(4).get(6));
    assertTrue(report("E_5").endsWith("found report.pdf\n"), report("E_5"));
    assertEquals(1, run.status());
  }

  @Test
  void aLoneMoodleFolderIsAStudent() throws IOException {
    assertMarks(List.of("A|1|a.py|AC|100"), "A_1_assignsubmission_file/a.py", RIGHT);
    assertEquals(0, run.status());
  }

  @Test
  void canvas() throws IOException {
    assertMarks(
        List.of("a|1|main.py|AC|100", "b|2|m-1.py|AC|100", "c|3||NJ|"),
        "a_LATE_1_91_main-1.py",
        "import word",
        "a_LATE_1_92_word-2.py",
        RIGHT,
        "b_2_93_m.py",
        WRONG,
        "b_2_94_m-1.py",
        RIGHT,
        "c_3_text.html",
        "");
  }

  @Test
  void entriesWithoutAnIdAreNeverJoined() throws IOException {
    assertMarks(
        List.of(
            "'=1+1||'=1+1.py|AC|100",
            "Abc||a.py|WA|0",
            "Abc.py||Abc.py|AC|100",
            "a\nb|||NJ|",
            "abc||a.py|AC|100",
            "build||a.h.c|CE|0",
            "hw_1_1_a||hw_1_1_a.py|AC|100",
            "hw_1_2_b||hw_1_2_b.py|RE|0"),
        "=1+1.py",
        RIGHT,
        "Abc/a.py",
        WRONG,
        "Abc.py",
        RIGHT,
        "abc/a.py",
        RIGHT,
        "a\nb/a.rs",
        "",
        "build/a.h.c",
        "// no main() here",
        "hw_1_1_a.py",
        RIGHT,
        "hw_1_2_b.py",
        "import hw_1_1_a");
    assertTrue(
        report("Abc").endsWith("Score: 0 of 100\n")
            && report("abc (2)").endsWith("Score: 100 of 100\n"));
    assertTrue(report("a_b").contains("found a.rs"));
    assertFalse(
        report("hw_1_2_b").contains("/tmp") || report("hw_1_2_b").contains("solve_"),
        report("hw_1_2_b"));
  }

  @Test
  void aProgramIsFoundWhereverItsMainAndItsHeadersAre() throws IOException {
    String main = "int puts(const char *); int main() { puts(\"YES\"); }";
    assertMarks(
        List.of(
            "a||m.c|AC|100",
            "b||m.c|AC|100",
            "c||src/m.c|AC|100",
            "d||m.c|AC|100",
            "e||build/m.c|AC|100"),
        "a/m.c",
        "// Its lines end in CR.\r" + main,
        "a/test.c",
        "int main() {}",
        "b/m.c",
        "#include \"all.h\"",
        "b/all.h",
        main,
        "c/src/m.c",
        "#include \"hw/empty.h\"\n" + main,
        "c/include/hw/empty.h",
        "",
        "d/m.c",
        "#include <empty.h>\n#include <stdio.h>\n" + main,
        "d/empty.h",
        "",
        "d/stdio.h",
        "#error hides the standard header",
        "e/build/m.c",
        main);
  }

  @Test
  void whatRunsInHerFolderRunsHere() throws IOException {
    String say = "public static void main(String[] a) { System.out.println(%s); }";
    write("class/a/main.py", "import code, test\nprint(code.A + test.B)");
    write("class/a/code.py", "A = 'Y'");
    write("class/a/test.py", "B = 'ES'");
    write(
        "class/b/src/main.py",
        "import sys\nsys.path.append('../lib')\nfrom word import W\nprint(W)");
    write(
        "class/c/src/main.py",
        "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/..')\nfrom lib.word import W\nprint(W)");
    write("class/d/src/main.js", "console.log(require('../lib/word'))");
    write("class/d/lib/word.js", "module.exports = 'YES'");
    for (String student : List.of("b", "c")) {
      write("class/" + student + "/lib/word.py", "W = 'YES'");
    }
    write(
        "class/e/Board.java",
        "class Board { static String w = \"YES\"; " + say.formatted("1") + " }");
    write("class/e/Main.java", "class Main { " + say.formatted("Board.w") + " }");
    write(
        "class/g/Main.java",
        "import java.util.*; class Main { "
            + say.formatted("new Timer() + new Stack<String>().push(\"S\")")
            + " }");
    write("class/g/Timer.java", "class Timer { public String toString() { return \"YE\"; } }");
    write("class/g/Other.java", "class Stack {}");
    write(
        "class/f/src/target/Hide.java",
        "package target; class Hide { " + say.formatted("\"YES\"") + " }");
    assertEquals(
        List.of(
            "a||main.py|AC|100",
            "b||src/main.py|AC|100",
            "c||src/main.py|AC|100",
            "d||src/main.js|AC|100",
            "e||Main.java|AC|100",
            "f||src/target/Hide.java|AC|100",
            "g||Main.java|AC|100"),
        marks("class"));
  }

  @Test
  void herReportIsThatOfTheProgramThatCounts() throws IOException {
    write("class/a/board.py", "");
    write("class/a/main.py", WRONG);
    write("class/a/old.py", "1/0");
    assertEquals(List.of("a||main.py|WA|0"), marks("class"));
    String report = report("a");
    assertEquals(
        2, report.lines().filter(line -> line.startsWith("Your other program")).count(), report);
    assertEquals(
        1, report.lines().filter(line -> line.startsWith("The first failure")).count(), report);
  }

  @Test
  void anUnsafeZipIsOneRow() throws IOException {
    byte[] deep = zip("a.py", RIGHT);
    for (int level = 0; level < 4; level++) {
      deep = zip("in.zip", (Object) deep);
    }
    Map<String, byte[]> zips =
        Map.of(
            "would leave its folder", zip("a.py", RIGHT, "x/../../../escaped.py", ""),
            "/escaped.py would leave", zip("a.py", RIGHT, folder + "/escaped.py", ""),
            "more than 256 MiB", patched(zip("a.py", RIGHT, "video", ""), 24, 1 << 30),
            "size or its checksum", patched(zip("a.py", RIGHT + " ".repeat(1 << 20)), 24, 9),
            "more than 20000 files",
                zip(
                    UTF_8,
                    IntStream.range(0, 40_002)
                        .mapToObj(at -> at % 2 == 0 ? at + ".txt" : "")
                        .toArray()),
            "more than 4 deep", deep,
            "broken zip", Arrays.copyOf(deep, 99));
    write("class/z.py", RIGHT);
    for (Map.Entry<String, byte[]> unsafe : zips.entrySet()) {
      Files.write(folder.resolve("class/a.zip"), unsafe.getValue());
      assertEquals(List.of("a|||NJ|", "z||z.py|AC|100"), marks("class"), unsafe.getKey());
      assertTrue(report("a").contains(unsafe.getKey()), report("a"));
    }
    assertFalse(Files.exists(folder.resolve("escaped.py")));
    Files.write(
        folder.resolve("class.zip"),
        endingInALink(zip("a/../../b.py", RIGHT, "b/b.py", RIGHT, "c/c.py", "../b/b.py")));
    assertEquals(List.of("a|||NJ|", "b||b.py|AC|100", "c||c.py|CE|0"), marks("class.zip"));
  }

  @Test
  void whatToolsAndWindowsPutInAZipIsOrdinary() throws IOException {
    List<Object> files = new ArrayList<>(List.of("숙제\\a.py", RIGHT));
    IntStream.range(0, 30_000)
        .forEach(at -> files.addAll(List.of("node_modules/" + at + ".js", "")));
    files.addAll(List.of(".venv/bin/python", "/usr/bin/python3"));
    Files.write(
        write("class/a.zip", ""), endingInALink(zip(Charset.forName("MS949"), files.toArray())));
    assertTrue(marks("class").get(0).endsWith("/a.py|AC|100"), run::toString);
  }

  @Test
  void aLinkOnDiskDoesNotReachAClassmate() throws IOException {
    write("class/a/notes", "");
    Files.createSymbolicLink(folder.resolve("class/a/a.py"), write("class/b/b.py", RIGHT));
    assertEquals(List.of("a|||NJ|", "b||b.py|AC|100"), marks("class"));
  }

  @Test
  void theRunsOwnFilesAreNoStudents() throws IOException {
    write("class/a.py", RIGHT);
    String[] outputs = {
      "--csv", folder + "/class/marks.csv", "--feedback", folder + "/class/out/reports"
    };
    marks("class", outputs);
    assertEquals(List.of("a||a.py|AC|100"), marks("class", outputs));
    write("class/a.py", WRONG);
    marks("class", outputs);
    assertSaid("marks.kept-1.csv");
    assertEquals(List.of("a||a.py|WA|0"), marks("class", outputs));
  }

  @Test
  void aCopyOfSolveIsNotHers() throws IOException {
    for (String launcher : List.of("a/tools/solve/solve", "b/solve-1.2.0/bin/solve", "c/solve")) {
      write("class/" + launcher, "");
      write(
          "class/" + launcher.replaceFirst("(bin/)?solve$", "samples/solutions/surveil/my.py"),
          RIGHT);
      write("class/" + launcher.charAt(0) + "/z.py", WRONG);
    }
    write("class/d/solve/samples/solutions/z.py", RIGHT);
    assertEquals(
        List.of(
            "a||z.py|WA|0",
            "b||z.py|WA|0",
            "c||z.py|WA|0",
            "d||solve/samples/solutions/z.py|AC|100"),
        marks("class"));
  }

  @Test
  void aNameBreaksATieButCostsNoPoints() throws IOException {
    write("class/a/Boj25585.py", WRONG);
    write("class/e/juggernaut.py", WRONG);
    write("class/a/a.py", WRONG);
    write("class/a/hw_18428/z.py", WRONG);
    write("class/b/copsicle/118428.py", RIGHT);
    write("class/c/cops/surveil.py", RIGHT);
    write("class/d/CopRobber.py", RIGHT);
    assertEquals(
        List.of(
            "a||hw_18428/z.py|WA|0",
            "b||copsicle/118428.py|AC|100",
            "c||cops/surveil.py|AC|100",
            "d||CopRobber.py|AC|100",
            "e|||NJ|"),
        marks("class"));
  }

  @Test
  void aSourceInAnotherEncodingIsNoCompileError() throws IOException {
    String source = "int puts(const char *); // 表\nint main() {\n puts(\"YES\"); }";
    Files.writeString(write("class/a.c", ""), source, Charset.forName("Shift_JIS"));
    assertEquals(List.of("a||a.c|NJ|"), marks("class"));
    assertTrue(report("a").contains("--encoding"), report("a"));
    assertEquals(List.of("a||a.c|AC|100"), marks("class", "--encoding", "Shift_JIS"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCopMayBeInSeveralFilesAndProgressShows(boolean startsInHeader) throws IOException {
    String start = "int start(int, bool[MAX_N][MAX_N]) { return HUB; }\n";
    write(
        "class/a/src/cop.cpp",
        "#include \"../include/my.h\"\n"
            + (startsInHeader ? "" : start)
            + "int nextMove(int r) { return r; }");
    write(
        "class/a/include/my.h",
        "#include \"coprobber.h\"\n#define HUB 0\n" + (startsInHeader ? start : ""));
    write("class/a/src/test.cpp", "int main() {}");
    run =
        Command.atTerminal(
            "",
            "judge",
            "cops",
            "--class",
            folder + "/class",
            "--cases",
            "samples/cops/statement-star.in",
            "--csv",
            folder + "/marks.csv");
    assertEquals(
        List.of("a", "", "src/cop.cpp", "C++", "AC", "86", "16", "0", "30", "40", ""),
        rows(folder.resolve("marks.csv")).get(1).subList(0, 11));
    assertTrue(run.err().contains("student 1 of 1"), run.err());
  }
}
