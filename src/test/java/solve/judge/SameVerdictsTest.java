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
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Command;

/** check, judge and stress give one program the same verdict on the same case and limits. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class SameVerdictsTest extends CaseFolder {
  private static final Pattern VERDICT = Pattern.compile("\\b(AC|WA|TLE|MLE|OLE|RE|CE|JE)\\b");

  private String verdict(String command, String... solution) {
    List<String> args =
        new ArrayList<>(List.of(command.replace("@", folder.toString()).split(" ")));
    // Shrinking waits out the limit many times, so an endless loop gets a short one.
    boolean isEndless = String.join(" ", solution).contains("while :");
    args.addAll(List.of("--time-limit", isEndless ? "0.05" : "0.5", "--memory-limit", "64"));
    args.addAll(List.of(solution));
    String report = Command.solve(args.toArray(String[]::new)).out();
    Matcher first = VERDICT.matcher(report.replace("All passed", "AC"));
    assertTrue(first.find(), command + ": " + report);
    return first.group();
  }

  /** The other two commands get the very case that stress draws. */
  private void assertAllSay(String verdict, String problem, String... solution) {
    Command.solve("gen", problem, "--count", "1", "--out", folder + "/cases").answer();
    assertEquals(
        List.of(verdict, verdict, verdict),
        List.of(
            verdict("check @/cases", solution),
            verdict("judge " + problem + " --cases @/cases", solution),
            verdict("stress " + problem + " --seed 1 --runs 1 --save @/saved", solution)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      AC  | exec ${PYTHON:-python3} src/test/solutions/hide.py
      WA  | echo MAYBE
      RE  | ${PYTHON:-python3} src/test/solutions/hide.py; exit 3
      TLE | while :; do :; done
      MLE | exec tail /dev/zero
      OLE | exec yes
      """)
  void ofACommand(String verdict, String script) {
    assertAllSay(verdict, "surveil", "--", "sh", "-c", script);
  }

  @ParameterizedTest
  @CsvSource({"WA, return 1 << 20;", "RE, __builtin_trap();", "CE, return corner;"})
  void ofACop(String verdict, String body) throws IOException {
    String source =
        "#include \"coprobber.h\"\nint start(int n, bool a[MAX_N][MAX_N]) { %s }\nint nextMove(int r) { return r; }";
    assertAllSay(verdict, "cops", write("cop.c", source.formatted(body)).toString());
  }

  /** stress makes its own cases, so it meets no broken one. */
  @ParameterizedTest
  @ValueSource(strings = {"cut short", "input", "answer"})
  void ofABrokenCase(String fault) throws IOException {
    writeCase("surveil-1", fault.equals("cut short") ? "3 TXS" : "3 TXS XXX XXX", "YES");
    if (!fault.equals("cut short")) {
      Path file = folder.resolve(fault.equals("input") ? "surveil-1.in" : "surveil-1.out");
      Files.delete(file);
      Files.createSymbolicLink(file, folder.resolve("gone"));
    }
    assertEquals("JE", verdict("check @", "--", "echo", "YES"));
    assertEquals("JE", verdict("judge surveil --cases @", "--", "echo", "YES"));
  }
}
