package solve.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import solve.Command;
import solve.Shell;

/** A report names the real cause of a failure. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class CausesTest extends CaseFolder {
  private Command on(String command, String script, String... options) {
    List<String> args =
        new ArrayList<>(
            switch (command) {
              case "check" -> List.of("check", "samples/surveil");
              case "stress" ->
                  List.of("stress", "surveil", "--seed", "1", "--save", folder + "/saved");
              default -> List.of("judge", "surveil");
            });
    args.addAll(List.of(options));
    args.addAll(List.of("--", "sh", "-c", script, folder.toString()));
    return Command.solve(args.toArray(String[]::new));
  }

  private static void assertShows(Command run, String... phrases) {
    for (String phrase : phrases) {
      assertEquals(
          !phrase.startsWith("!"),
          run.out().contains(phrase.replace("!", "")),
          () -> phrase + " in " + run);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "stress", "judge"})
  void aCrashOnEveryInputIsShownLikeAnyFailure(String command) {
    Command run = on(command, "echo so far; echo no such class >&2; exit 1");
    assertShows(
        run, "It got RE on every input tried", "so far", "stderr: no such class", "!sight line");
    assertEquals(1, run.status());
    assertEquals(command.equals("stress"), Files.exists(folder.resolve("saved/surveil-1.in")));
  }

  @Test
  void stressSavesACrashThatOnlyLargeInputsCause() throws IOException {
    String script =
        "in=$(cat); [ ${#in} -lt 40 ] || exit 1; echo \"$in\" | ${PYTHON:-python3} src/test/solutions/hide.py";
    assertShows(on("stress", script, "--runs", "3"), "RE: exit status 1", "!on every input");
    assertTrue(Files.readString(folder.resolve("saved/surveil-1.in")).startsWith("5\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"stress", "judge"})
  void aPassShowsItsMargin(String command) {
    String[] few =
        command.equals("stress")
            ? new String[] {"--runs", "1"}
            : new String[] {"--cases", "samples/surveil"};
    String report =
        on(
                command,
                "exec ${PYTHON:-python3} src/test/solutions/hide.py",
                few[0],
                few[1],
                "--time-limit",
                "3",
                "--memory-limit",
                "99")
            .answer();
    assertTrue(
        report.matches(
            "(?s).*Longest time: \\d+ ms of 3 s. Highest peak: [1-9]\\d* MiB of 99 MiB.*"),
        report);
  }

  @Test
  void aSilentCrashGetsWarningsAndASanitizerThatFindsTheLine() throws Exception {
    write(
        "a.cpp",
        "int *volatile none;\nint half(int n) { if (n) return 1; }\nint main() {\n  return *none;\n}\n");
    String solve =
        "solve() { \"$JAVA_HOME/bin/java\" -cp '"
            + System.getProperty("java.class.path")
            + "' solve.Main \"$@\"; }\n";
    Command run = Command.solve("judge", "surveil", folder + "/a.cpp");
    assertShows(
        run,
        "SIGSEGV",
        "compiler: a.cpp:2:",
        "CXX='g++ -g -fsanitize=address,undefined' solve judge");
    String advised = run.out().replaceAll("(?s).*(CXX=[^\n]*).*", "$1");
    assertShows(
        Shell.sh(Shell.PROJECT, solve + advised),
        "ERROR: AddressSanitizer: SEGV",
        "a.cpp:4",
        "!-fsanitize");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "stress", "judge"})
  void oneOutputForEveryInputIsRemarkedOn(String command) {
    assertShows(
        on(command, "echo NO; echo thinking >&2"),
        "may not be reading standard input",
        "stderr: thinking");
    assertShows(on(command, "cksum"), "!may not be reading");
  }

  @ParameterizedTest
  @CsvSource({
    "echo yes, only the letter case",
    "echo \" YES\", only the spacing",
    "echo N?; echo YES, with extra lines"
  })
  void aNearMissIsNamedInPlaceOfTheProof(String script, String hint) {
    assertShows(on("judge", script), "WA", hint, "!is a teacher");
  }

  @Test
  void aDeepTraceKeepsItsFirstLine() {
    assertShows(
        on(
            "judge",
            "exec >&2; seq 99999; echo java.lang.StackOverflowError; yes '\tat Main.go' | head -1024; seq 20; exit 1"),
        "stderr: java.lang.StackOverflowError");
  }

  @Test
  void aBrokenCaseIsNotTheProgramsFailure() throws Exception {
    writeCase("surveil-1", "3 TXS", "YES");
    writeCase("surveil-2", "3 TXS XXX XXX", "NO");
    Path xml = folder.resolve("report.xml");
    assertShows(
        check("--junit", xml.toString(), "--", "echo", "YES"),
        "JE surveil-1",
        "is the case wrong?");
    assertShows(check("--junit", xml.toString(), "--", "false"), "JE surveil-1", "RE surveil-2");
    Element suite = parseXml(xml);
    assertEquals(
        "1 1 0",
        Stream.of("failures", "errors", "skipped")
            .map(suite::getAttribute)
            .collect(Collectors.joining(" ")));
    assertTrue(suite.getAttribute("time").matches("\\d+(\\.\\d{1,3})?"));
    assertEquals(
        Command.refused("check: cannot write /dev/full: No space left on device").err(),
        check("--junit", "/dev/full").err());
  }

  @Test
  void stressSaysWhenAFailureDoesNotRepeat() throws IOException {
    String right = "${PYTHON:-python3} src/test/solutions/hide.py";
    assertShows(
        on("stress", "test -e \"$0/once\" && exec " + right + "; touch \"$0/once\"", "--runs", "2"),
        "did not repeat");
  }

  @Test
  void stressFindsTheSameWithAnyNumberOfJobs() {
    String wrong = "grep -q 'T X S' && echo NO || echo YES";
    Command alone = on("stress", wrong, "--shape", "crossing", "--runs", "9");
    Command shared = on("stress", wrong, "--shape", "crossing", "--runs", "9", "--jobs", "3");
    assertShows(alone, "The simplest failing input found", "WA: line 1");
    assertEquals(alone.out().replaceAll("Saved.*", ""), shared.out().replaceAll("Saved.*", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fill(60); fork(); fork(); sleep(1); while (wait(0) > 0);  | AC",
        "pthread_t t; pthread_create(&t, 0, late, 0); pthread_exit(0); | MLE"
      })
  void memoryIsCountedOnceAndInEveryThread(String body, String verdict) throws IOException {
    writeCase("a", "", "");
    Path source =
        write(
            "m.c",
            """
            #include <pthread.h>
            #include <stdlib.h>
            #include <string.h>
            #include <sys/wait.h>
            #include <unistd.h>
            char *volatile held;
            void fill(int mib) { held = malloc(mib << 20); memset(held, 1, mib << 20); }
            void *late(void *none) { usleep(200000); fill(200); sleep(5); return none; }
            int main() { %s }
            """
                .formatted(body));
    String report =
        Command.solve("check", folder.toString(), source.toString(), "--memory-limit", "100").out();
    Matcher line = Pattern.compile(verdict + " +\\d+ ms +(\\d+) MiB").matcher(report);
    assertTrue(line.lookingAt() && Integer.parseInt(line.group(1)) >= 60, report);
  }
}
