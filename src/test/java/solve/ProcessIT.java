package solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static solve.Command.answered;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: signals, closed pipes, the locale and the heap. */
@EnabledOnOs(OS.LINUX)
class ProcessIT {
  @TempDir Path folder;

  private Command sh(String script) throws Exception {
    return Shell.sh(folder, "PATH=$PROJECT:$PATH\n" + script);
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143"})
  void aSignalEndsTheProgramAndItsChildren(String signal, int status) throws Exception {
    assumeTrue(
        Files.exists(Path.of("/proc/self/cmdline")), "only /proc shows whether they have ended");
    String program =
        "(sleep 600 & echo $! >orphan); echo $$ >own; kill -" + signal + " $SOLVE; exec sleep 600";
    // A shell that was started in the background hands Ctrl-C on as ignored.
    Command run =
        sh(
            "touch a.in a.out; exec env --default-signal SOLVE=$$ solve check . --time-limit 100 -- sh -c '"
                + program
                + "'");
    assertEquals(new Command(status, "", ""), run);
    assertEquals(
        "", sh("cat /proc/$(cat own)/cmdline /proc/$(cat orphan)/cmdline 2>/dev/null").out());
    assertTrue(Files.size(folder.resolve("orphan")) > 0);
  }

  private static final String JUDGE =
      " solve judge surveil class --cases \"$PROJECT/samples/surveil/statement-hidden.in\" --csv marks.csv";
  private static final String CLASS =
      "mkdir class; echo 'int puts(const char *); int main() { puts(\"YES\"); }' >class/b.c\n";

  private String marks() throws IOException {
    return Files.readString(folder.resolve("marks.csv"))
        .replaceFirst(".*\r\n", "")
        .replaceAll(",\"?[^,\n]*: surveil .*", "")
        .replace("\r\n", " ")
        .strip();
  }

  /** The first student waits until the second's row is saved, and then stops solve. */
  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void anInterruptionKeepsEveryFinishedRow(String signal) throws Exception {
    sh(
        CLASS
            + """
            echo "until grep -q b.c '$PWD/marks.csv'; do sleep 0.05; done; kill -%s $$; sleep 2" >stop.sh
            echo "import os; os.system('sh $PWD/stop.sh')" >class/a.py
            export TMPDIR=$PWD
            exec"""
                .formatted(signal)
            + JUDGE
            + " --jobs 2 --time-limit 60");
    assertEquals("class/b.c,C,AC,100", marks());
  }

  @Test
  void aSignalDuringAClassLeavesNoTemporaryFolder() throws Exception {
    Command run =
        sh(
            """
            mkdir tmp class
            for n in $(seq 40); do cp "$PROJECT/src/test/solutions/hide.c" class/$n.c; done
            for pause in 0 0.1 0.2; do
              TMPDIR=tmp solve judge surveil --class class --jobs 8 >out 2>&1 &
              until [ "$(ls tmp | wc -l)" -gt 8 ]; do sleep 0.01; done
              sleep $pause; kill $!; wait $!; echo $? $(ls tmp) $(grep -v 'Score\\|layout\\| AC ' out)
            done 2>/dev/null
            """);
    assertEquals("143\n".repeat(3), run.out());
  }

  @Test
  void theCoachsSettingsReachACommandButNoSource() throws Exception {
    String settings =
        "export JAVA_TOOL_OPTIONS='-Xms512m -XX:+UseG1GC' PYTHONSAFEPATH=1 FORCE_COLOR=1 NODE_OPTIONS=--no-such ANSWER=YES\n";
    sh(
        """
        mkdir -p class/a class/b class/c
        cp "$PROJECT/src/test/solutions/Hide.java" class/a
        echo 'import os, z; print(os.getenv("ANSWER") and "NO" or "YES")' >class/b/m.py; touch class/b/z.py
        echo 'console.log(require("util").inspect(1, {colors: !!process.env.FORCE_COLOR}) == 1 ? "YES" : "")' >class/c/m.js
        """
            + settings
            + JUDGE.replace(" class", " --class class"));
    assertEquals(3, marks().split("AC,100", -1).length - 1, marks());
    assertEquals(0, sh(settings + JUDGE.replace(" class", "") + " -- printenv ANSWER").status());
  }

  @ParameterizedTest
  @CsvSource({"PYTHON, py, 9", "PYTHON, py, 0", "CXX, cpp, 1", "CC, c, 0"})
  void aBrokenToolIsNobodysZero(String variable, String ending, int status) throws Exception {
    Command run =
        sh(
            "mkdir class; cp \"$PROJECT\"/src/test/solutions/hide.%s class; printf '#!/bin/sh\\necho see the store >&2; exit %d' >stub; chmod +x stub; %s=./stub"
                    .formatted(ending, status, variable)
                + JUDGE);
    assertTrue(marks().endsWith(",NJ,"), marks());
    assertEquals(2, run.status());
    assertTrue(
        run.err().contains("stub cannot build")
            && (status == 0 || run.err().contains("see the store")),
        run.err());
  }

  @Test
  void aWrapperThatPrintsIsABrokenToolAndASearchPathMayBeRelative() throws Exception {
    sh(
        CLASS
            + """
            mkdir bin inc; touch inc/own.h; echo '#include <own.h>' >>class/b.c; echo 'console.log("YES")' >class/a.js
            printf '#!/bin/sh\\necho hello; exec "%s" "$@"' "$(command -v node)" >bin/node; chmod +x bin/node
            CPATH=inc PATH=bin:$PATH"""
            + JUDGE);
    assertEquals("class/a.js,JavaScript,NJ, class/b.c,C,AC,100", marks());
  }

  @Test
  void withoutItsNativePartSolveSaysSoAndTheSolversStillAnswer() throws Exception {
    String broken = "export SOLVE_JAVA_OPTS='-Djna.nounpack=true -Djna.nosys=true'; ";
    Command run = sh(broken + CLASS + JUDGE);
    assertEquals("class/b.c,C,NJ,", marks());
    assertTrue(
        run.status() == 2 && run.err().matches("judge: cannot measure programs here.*\n"),
        run::toString);
    assertEquals(0, sh(broken + "solve check \"$PROJECT/samples/surveil\"").status());
  }

  @Test
  void aMissingInterpreterCostsOnlyItsOwnRows() throws Exception {
    Command run = sh(CLASS + "touch class/a.py; PYTHON=no-such-python" + JUDGE);
    assertEquals("class/a.py,Python,NJ, class/b.c,C,AC,100", marks());
    assertEquals(2, run.status());
    assertTrue(run.err().startsWith("judge: cannot start no-such-python"), run.err());
  }

  @Test
  void aStudentWhoseBestProgramCannotBeBuiltHereIsNotJudged() throws Exception {
    Command run =
        sh(
            "mkdir -p class/a class/b; echo 'print(\"YES\")' >class/b/z.py; touch class/a/z.py; echo 'main' | tee class/a/m.c >class/b/m.c\nCC=no-such-cc"
                + JUDGE.replace(" class", " --class class"));
    assertTrue(
        marks()
            .matches(
                "a,,m.c,C,NJ,,.*cannot start no-such-cc.* b,,z.py,Python,AC,100,other programs: m.c"),
        marks());
    assertEquals(2, run.status());
  }

  @Test
  void aCompilerMayHaveAWrapperAndFlagsThatWin() throws Exception {
    String source =
        "#if defined __OPTIMIZE__ || defined ONLINE_JUDGE || __STDC_VERSION__ != 199901\n#error\n#endif\n";
    Command run =
        sh(
            CLASS
                + "printf '"
                + source
                + "' >>class/b.c; CC='nice -n 1 gcc -O0 -std=c99 -UONLINE_JUDGE'"
                + JUDGE);
    assertEquals("class/b.c,C,AC,100", marks(), run::toString);
  }

  /** The wrapper sets the defaults of GCC 14 on ARM, ahead of solve's own options. */
  @Test
  void anotherCompilersDefaultsChangeNoMark() throws Exception {
    Command run =
        sh(
            """
            mkdir class
            echo 'main() { char c; while ((c = getchar()) != -1) {} puts("YES"); }' >class/a.c
            printf '#!/bin/sh\\nexec gcc -funsigned-char -Werror=implicit "$@"' >cc; chmod +x cc
            CC=./cc"""
                + JUDGE);
    assertEquals("class/a.c,C,AC,100", marks(), run::toString);
  }

  @Test
  void foldersThatAreNestedPastTheLongestPathAreRemoved() throws Exception {
    String nest = "import os; [(os.mkdir('deep'), os.chdir('deep')) for _ in range(3000)]";
    Command run =
        sh(
            "mkdir class tmp; echo \""
                + nest
                + "\" >class/a.py; TMPDIR=tmp"
                + JUDGE
                + " >out; ls tmp");
    assertEquals("", run.out());
    assertEquals("class/a.py,Python,WA,0", marks());
  }

  /** The compiler says so the first time, as it would while another's program fills the folder. */
  @Test
  void aFullTemporaryFolderIsNoCompileError() throws Exception {
    String compiler =
        CLASS
            + """
      cp class/b.c class/c.c
      cat >cc <<END
      #!/bin/sh
      $FULL || exec gcc "\\$@"
      echo 'fatal error: No space left on device' >&2; exit 1
      END
      chmod +x cc; CC=./cc"""
            + JUDGE
            + " --jobs 2; rm -r class";
    sh("FULL=\"mkdir $PWD/once\"\n" + compiler);
    assertEquals("class/b.c,C,AC,100 class/c.c,C,AC,100", marks());
    assertEquals(2, sh("FULL=true\n" + compiler.replace("; rm -r class", "")).status());
    assertEquals("class/b.c,C,NJ, class/c.c,C,NJ,", marks());
  }

  @Test
  void aReaderThatLeavesEndsTheRunQuietly() throws Exception {
    assertEquals(
        answered("500\n0\n"),
        sh("{ solve gen cops --size 500; echo $? >status; } | head -1; cat status"));
    assertEquals(answered("4\n"), sh("yes DQc 2>/dev/null | solve cops --format graph6 | head -1"));
    assertEquals(2, sh("solve gen cops >/dev/full").status());
    assertEquals(2, sh("solve check \"$PROJECT/samples\" >/dev/full").status());
  }

  @Test
  void pathsMayHoldSpacesAndKoreanAndTheProgramKeepsItsLocale() throws Exception {
    Command run =
        sh(
            """
            mkdir '내 폴더' && cd '내 폴더' && touch '예제 1.in' && echo 'C 값' >'예제 1.out'
            printf '#!/bin/sh\\necho $LC_ALL $1' >'풀 이' && chmod +x '풀 이'
            LC_ALL=C solve check . -- './풀 이' 값
            cd .. && rm -r '내 폴더'
            """);
    assertTrue(run.answer().endsWith("예제 1.in\n1 passed, 0 failed\n"), run.out());
  }

  @Test
  void endlessOutputAndEndlessGraphsFitASmallHeap() throws Exception {
    assertTrue(
        sh("touch a.in a.out; SOLVE_JAVA_OPTS=-Xmx200m solve check . -- yes")
            .out()
            .startsWith("OLE"));
    assertEquals(
        answered("500000\n"),
        sh(
            "yes DQc 2>/dev/null | head -500000 | SOLVE_JAVA_OPTS='-Xms8m -Xmx16m' solve cops --format graph6 | wc -l"));
  }

  /** Held whole, as a builder, a string and bytes, each output would not fit the heap. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "gen cops --size 2500 --shape dense",
        "cops --dot clique",
        "juggernaut --json full",
        "juggernaut --svg full",
        "surveil --json --obstacles 2890000 empty",
        "surveil --svg --obstacles 2890000 empty"
      })
  void largeOutputIsStreamed(String command) throws Exception {
    Map<String, IntBinaryOperator> grids =
        Map.of(
            "clique",
            (u, v) -> u == v ? '0' : '1',
            "full",
            (u, v) -> u + v == 0 ? '2' : '1',
            "empty",
            (u, v) -> 'X');
    String name = command.substring(command.lastIndexOf(' ') + 1);
    int size = name.equals("empty") ? 1_700 : 2_500;
    StringBuilder grid = new StringBuilder().append(size);
    for (int cell = 0; grids.containsKey(name) && cell < size * size; cell++) {
      grid.append(cell % size == 0 ? "\n" : "")
          .append((char) grids.get(name).applyAsInt(cell / size, cell % size));
    }
    Files.writeString(folder.resolve(name), grid);
    int heap = name.equals("empty") ? 28 : name.equals("full") ? 96 : 40;
    Command run = sh("SOLVE_JAVA_OPTS='-Xmn4m -Xmx" + heap + "m' solve " + command + " | wc -c");
    assertTrue(Long.parseLong(run.answer().strip()) > heap * 300_000L, run::toString);
  }

  @Test
  void aSmallHeapMisjudgesNoOutput() throws Exception {
    String run = "echo YES >a.out; touch a.in; SOLVE_JAVA_OPTS=-Xmx64m solve check . -- sh -c ";
    assertTrue(sh(run + "'yes | head -c 20000000'").out().startsWith("WA"));
    assertTrue(sh(run + "'echo YES; yes \"\" | head -c 20000000; echo x'").out().startsWith("WA"));
  }

  /** Root reads every folder, unless it gives up that right. */
  @Test
  void anUnreadableFolderIsOneBrokenCase() throws Exception {
    Command run =
        sh(
            """
            cp -R "$PROJECT/samples/surveil" . && mkdir -m 0 surveil/locked
            [ "$(id -u)" = 0 ] && as='setpriv --bounding-set -dac_override,-dac_read_search'
            $as solve check surveil; rmdir surveil/locked
            """);
    assertTrue(
        run.out().matches("(?s).*locked: permission denied.*6 passed, 1 failed.*"), run::toString);
  }
}
