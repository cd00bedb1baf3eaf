package solve.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Command;

/** A mark depends on the program alone. Programs burn time by their own CPU clocks. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class FairnessTest extends CaseFolder {
  private static final String PRELUDE =
      """
      #include <pthread.h>
      #include <signal.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #include <sys/wait.h>
      #include <time.h>
      #include <unistd.h>
      void *burn(void *millis) {
        struct timespec t;
        do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
        while (t.tv_sec * 1000 + t.tv_nsec / 1000000 < (long) millis);
        return 0;
      }
      void child(long millis) { if (!fork()) { burn((void *) millis); _exit(0); } }
      char *volatile held;
      void fill(int mib) { held = malloc(mib << 20); memset(held, 1, mib << 20); }
      """;
  private static final String YES = "print('YES')\n";
  private static final String CASE = "3 TXS XXX XXX";

  @BeforeEach
  void writeTwoCases() throws IOException {
    writeCase("cases/1", CASE, "YES");
    writeCase("cases/2", CASE, "YES");
  }

  private Command judge(String... more) {
    List<String> args =
        new ArrayList<>(
            List.of(
                "judge",
                "surveil",
                folder + "/class",
                "--cases",
                folder + "/cases",
                "--csv",
                folder + "/marks.csv"));
    args.addAll(List.of(more));
    return Command.solve(args.toArray(String[]::new));
  }

  /** The verdict and the score of each row. */
  private String marks() throws IOException {
    return Files.readAllLines(folder.resolve("marks.csv")).stream()
        .skip(1)
        .map(row -> String.join(",", List.of(row.split(",")).subList(2, 4)))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      AC,100 | burn((void *) 250);
      TLE,0  | burn((void *) 500);
      TLE,0  | pthread_t t; pthread_create(&t, 0, burn, (void *) 280); burn((void *) 280); pthread_join(t, 0);
      TLE,0  | for (int i = 0; i < 200; i++) { child(3); wait(0); }
      TLE,0  | int p[2]; pipe(p); if (!fork()) { child(600); _exit(0); } close(p[1]); read(p[0], p, 1);
      TLE,0  | int p[2]; pipe(p); if (!fork()) { setsid(); child(600); _exit(0); } close(p[1]); read(p[0], p, 1);
      AC,100 | usleep(700000);
      TLE,0  | pause();
      TLE,0  | raise(SIGSTOP);
      """)
  void timeIsTheCpuTimeOfTheWholeFamily(String mark, String body) throws IOException {
    write("class/a.c", PRELUDE + "int main() { " + body + " puts(\"YES\"); }");
    judge("--time-limit", "0.4");
    assertEquals(mark, marks());
  }

  /** Four rivals for each processor keep it waiting for far longer than its limit. */
  @Test
  void aBusyMachineChangesNoVerdict() throws Exception {
    write("class/a.c", PRELUDE + "int main() { nice(10); burn((void *) 70); puts(\"YES\"); }");
    List<Process> rivals = new ArrayList<>();
    try {
      for (int rival = 0; rival < 4 * Runtime.getRuntime().availableProcessors(); rival++) {
        rivals.add(
            new ProcessBuilder("setsid", "sh", "-c", "ulimit -t 60; while :; do :; done").start());
      }
      judge("--time-limit", "0.1");
    } finally {
      rivals.forEach(Process::destroyForcibly);
    }
    assertEquals("AC,100", marks());
  }

  @Test
  void memoryIsThePeakHoweverBrief() throws IOException {
    write("class/a.c", PRELUDE + "int main() { puts(\"YES\"); fill(250); }");
    for (int student = 0; student < 6; student++) {
      write(
          "class/b" + student + ".c",
          PRELUDE + "int main() { puts(\"YES\"); fflush(stdout); fill(257); _exit(0); }");
    }
    judge();
    assertEquals("AC,100" + " MLE,0".repeat(6), marks());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      AC,100 | open('/dev/stdin', 'w')
      AC,100 | assert open('./dev/stdin').read().startswith('3 TXS')
      AC,100 | open('mine', 'x')
      AC,100 | shutil.rmtree(os.getcwd())
      AC,100 | os.makedirs('a/b'); os.chmod('a', 0); os.chmod('.', 0)
      AC,100 | os.symlink(CASES, 'cases')
      AC,100 | [(os.mkdir('deep'), os.chdir('deep')) for _ in range(3000)]
      AC,100 | signal.signal(15, lambda *_: 0); os.killpg(0, 15)
      AC,100 | os.killpg(0, signal.SIGCONT)
      RE,0   | os.killpg(0, signal.SIGCONT); exit(3)
      RE,0   | os.killpg(0, 9)
      RE,0   | os.kill(os.getppid(), 9); signal.pause()
      RE,0   | os.remove(__file__)
      """)
  void whatOneDoesCostsNobodyElse(String mark, String deed) throws IOException {
    write(
        "class/a.py",
        "import os, shutil, signal\nCASES = '" + folder + "/cases'\n" + deed + "\n" + YES);
    write("class/b.py", "assert input() == '" + CASE + "'\n" + YES);
    judge("--jobs", "1");
    assertEquals(mark + " AC,100", marks());
    assertEquals(CASE, Files.readString(folder.resolve("cases/1.in")));
  }

  @Test
  void oldCAndNewModulesGetOneMarkEverywhere() throws IOException {
    write(
        "class/a.c",
        "main() { char c; int *p = 1; while ((c = getchar()) != -1) {} puts(\"YES\"); }");
    write("class/b.js", "import fs from 'fs'; console.log('YES')");
    write("class/c.js", "import fs from 'fs'; console.log('YES'");
    write("class/d.js", "function f() { f() } try { f() } catch (e) { console.log('YES') }");
    judge();
    assertEquals("AC,100 AC,100 CE,0 AC,100", marks());
  }

  @Test
  void whatCannotBeBuiltOrStartedIsOneRow() throws IOException {
    write(
        "class/a.java",
        "public class " + "A".repeat(260) + " { public static void main(String[] a) {} }");
    write("class/b.c", PRELUDE + "int main(int n, char **a) { unlink(a[0]); puts(\"YES\"); }");
    write("class/c.py", YES);
    Command run = judge();
    assertEquals("CE,0 NJ, AC,100", marks());
    assertEquals(1, run.status());
    assertTrue(run.out().contains("(cannot start the built program"), run.out());
  }

  @Test
  void aBadCsvPathIsRefusedBeforeAnyJudging() throws IOException {
    write("class/a.py", "open('" + folder + "/ran', 'w')");
    Command run =
        Command.solve(
            "judge", "surveil", folder + "/class", "--csv", folder + "/class/a.py/marks.csv");
    assertEquals(new Command(2, "", run.err()), run);
    assertFalse(Files.exists(folder.resolve("ran")));
  }
}
