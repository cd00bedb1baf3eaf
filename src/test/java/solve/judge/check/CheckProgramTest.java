package solve.judge.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static solve.Command.answered;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Command;
import solve.Shell;
import solve.judge.CaseFolder;

/** Real programs, most of them ill-behaved. The time-out only turns a hang into a failure. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class CheckProgramTest extends CaseFolder {
  private static final Command PASSED = answered("AC a.in\n1 passed, 0 failed\n");

  @BeforeEach
  void writeTwoMegabytesOfInput() throws IOException {
    writeCase("a", "0 ".repeat(1 << 20), "YES\n");
  }

  /** The script gets the folder as $0. */
  private Command script(String script, String... options) {
    List<String> args = new ArrayList<>(List.of(options));
    args.addAll(List.of("--", "sh", "-c", script, folder.toString()));
    return check(args.toArray(String[]::new));
  }

  private static Command failed(String verdict, String notes) {
    return new Command(
        1, verdict + " a.in  " + notes + "\n0 passed, 1 failed (1 " + verdict + ")\n", "");
  }

  private void assertChildEnded() throws IOException {
    assumeTrue(Files.exists(Path.of("/proc/self/status")), "only /proc shows whether it has ended");
    Path status = Path.of("/proc", Files.readString(folder.resolve("pid")).strip(), "status");
    try {
      assertFalse(Files.readString(status).contains("VmRSS"));
    } catch (IOException gone) {
      assertFalse(Files.exists(status));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo YES",
        "printf 'YES \\r\\n\\r\\n'",
        "head -c 9000000 /dev/zero >&2; echo YES",
        "echo YES; yes '' | head -c 9000000; cat >&2",
        "test $(wc -c) = 2097152 && test -f pom.xml && echo YES"
      })
  void rightAnswersPassHoweverTheStreamsAreUsed(String script) {
    assertEquals(PASSED, script(script));
  }

  @Test
  void aLeadingBlankLineFails() {
    assertEquals(
        failed("WA", "line 1: expected 'YES', got a blank line\n      only the spacing differs"),
        script("echo; echo YES"));
  }

  @Test
  void endlessOutputIsCutShort() {
    assertEquals(failed("OLE", "more than 64 MiB of output"), script("yes", "--time-limit", "100"));
  }

  @Test
  void aCrashShowsTheTailOfStandardError() {
    String tail =
        "99993 99994 99995 99996 99997 99998 99999 100000"
            .replaceAll(" ?(\\d+)", "\n      stderr: $1");
    assertEquals(
        failed("RE", "ended by SIGSEGV\n      stdout: YES" + tail),
        script("echo YES; seq 100000 >&2; kill -SEGV $$"));
  }

  @Test
  void aStatusIsNoSignalAndStandardErrorIsHersAlone() {
    assertEquals(failed("RE", "exit status 139"), script("exit 139"));
    assertEquals(failed("RE", "ended by SIGINT"), script("kill -INT $$; sleep 1"));
    assertEquals(failed("RE", "exit status 127"), script("exit 127"));
  }

  @Test
  void theShortestRunHasItsOwnPeak() {
    String line = Command.solve("check", folder.toString(), "--", "echo", "YES").answer();
    assertTrue(line.matches("(?s)AC +\\d+ ms +[1-4] MiB.*"), line);
  }

  @Test
  void aProgramGetsNoOtherOpenFile() throws IOException {
    write("a.out", "0\n1\n2\n");
    assertEquals(PASSED, script("ls /proc/$$/fd; :"));
  }

  @Test
  void aTimeOutEndsTheProgramAndItsChildren() throws IOException {
    assertEquals(
        failed("TLE", "over the limit of 1 s"),
        script(
            "env -i sleep 600 & echo $! >\"$0/pid\"; trap '' TERM; while :; do :; done",
            "--time-limit",
            "1"));
    assertChildEnded();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep 600 &", "setsid sleep 600 &", "nohup sleep 600 >/dev/null 2>&1 &"})
  void aBackgroundChildNeitherHangsTheRunNorOutlivesIt(String child) throws IOException {
    for (int run = 0; run < 20; run++) {
      assertEquals(PASSED, script(child + " echo $! >\"$0/pid\"; echo YES"));
      assertChildEnded();
    }
  }

  @Test
  void memoryIsSummedOverTheChildren() {
    String hold = "(head -c 30000000 /dev/zero; sleep 600) | tail -n 1";
    assertEquals(
        failed("MLE", "over the limit of 50 MiB"),
        script(hold + " & " + hold, "--memory-limit", "50", "--time-limit", "60"));
  }

  @Test
  void aProgramThatCannotStartIsOneMessage() throws IOException {
    writeCase("b", "", "");
    Command run = check("--jobs", "2", "--", "pom.xml");
    assertEquals(new Command(2, "", run.err()), run);
    assertTrue(
        run.err().matches("check: cannot start pom.xml: .*; did you mean ./pom.xml\\?\n"),
        run.err());
  }

  @Test
  void argumentsArriveUntouched() throws IOException {
    List<String> words =
        List.of("@pom.xml", "--help", "--", "-V", "a b", "", "$HOME", "\"q\"", "*");
    write("a.out", String.join("|", words) + "|");
    List<String> args = new ArrayList<>(List.of("--", "printf", "%s|"));
    args.addAll(words);
    assertEquals(PASSED, check(args.toArray(String[]::new)));
  }

  @Test
  void controlCharactersReachNeitherTheTerminalNorTheXml() throws Exception {
    Path xml = folder.resolve("report.xml");
    String noise = "printf '\\033[2J\\000\\007<\\377'";
    assertEquals(
        failed("WA", "line 1: expected 'YES', got '\\x1b[2J\\x00\\x07<\ufffd'"), script(noise));
    assertEquals(
        failed("RE", "exit status 3\n      stderr: \\x1b[2J\\x00\\x07<\ufffd"),
        script(noise + " >&2; exit 3", "--junit", xml.toString()));
    assertTrue(parseXml(xml).getTextContent().contains("\\x1b[2J\\x00\\x07<"));
  }

  /** Each case waits for the next to end, so they can only pass side by side, the last first. */
  @Test
  void parallelCasesAreReportedInOrder() throws IOException {
    writeCase("a", "a b", "");
    writeCase("b", "b c", "");
    writeCase("c", "c a.in", "");
    assertEquals(
        answered("AC a.in\nAC b.in\nAC c.in\n3 passed, 0 failed\n"),
        script(
            "read me other; until test -e \"$0/$other\"; do sleep 0.01; done; touch \"$0/$me\"",
            "--jobs",
            "3"));
  }

  @Test
  void theBuiltInAnswerStandsInAndSlowPassesGetARemark() throws IOException {
    write("cops-1.in", "1\n0\n");
    write("a.out", "0");
    write("nameless.in", "");
    String report =
        """
        AC a.in
        AC cops-1.in  no expected file: the built-in answer stood in
              slower than the judge's limit of 1.5 s
        JE nameless.in  neither its name nor a folder names a problem: pass --problem
        2 passed, 1 failed (1 JE)
        """;
    assertEquals(
        new Command(1, report, ""),
        script(
            "python3 -c 'import time\nwhile time.process_time() < 1.6: pass'; echo 0",
            "--jobs",
            "2"));
    assertTrue(
        script("echo 0", "--strict")
            .out()
            .contains("JE cops-1.in  line 1: the size (under --strict) is 1"));
  }

  @Test
  void oneProgramIsNotHeldToSeveralProblems() {
    assertEquals(
        Command.refused(
            "check: the cases are of several problems (cops, juggernaut, surveil): pass --problem"),
        Command.solve("check", "--", "true"));
  }

  @Test
  void progressShowsOnATerminal() {
    assertEquals(
        "\rcase 1 of 1\r" + " ".repeat(11) + "\r",
        Command.atTerminal("", "check", folder.toString(), "--", "true").err());
  }

  @Test
  void stressPrintsASeedAndACommandThatRepeatsTheRun() throws Exception {
    List<String> odd = List.of("it's", "a b", "$(x)", "", "two\nlines\\", "=x");
    List<String> args =
        new ArrayList<>(
            List.of(
                "stress",
                "surveil",
                "--runs",
                "3",
                "--time-limit",
                "5",
                "--save",
                folder.toString(),
                "--",
                "echo"));
    args.addAll(odd);
    Command run = Command.atTerminal("", args.toArray(String[]::new));
    assertEquals(1, run.status());
    assertTrue(run.err().contains("run 1 of 3") && run.err().contains("shrinking"), run.err());
    String seed = run.out().replaceAll("(?s).*?with seed (\\d+).*", "$1");
    write(
        "again.sh",
        run.out().replaceAll("(?s).*To repeat this run: solve ([^\n]*).*", "printf '%s|' $1"));
    assertEquals(
        "stress|surveil|--seed|"
            + seed
            + "|--runs|3|--time-limit|5|--|echo|"
            + String.join("|", odd)
            + "|",
        Shell.sh(folder, "bash again.sh").answer());
  }
}
