package solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Talks to the launcher through a pseudo-terminal, made by util-linux's script. Nothing is typed
 * before its prompt has come, so a command that waits too soon hangs, and the timeout ends it.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TerminalIT {
  private static final String CTRL_D = "\4";
  private static final String FIRST_QUESTION = "0\nThe cop is on 0. Where do you start (0 to 2)? ";

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  /** On the path 0, 1, 2 every start wins in one move, as the robber may not wait. */
  @BeforeEach
  void writeThePath() throws IOException {
    Files.writeString(folder.resolve("map.in"), "3\n0 1 0\n1 0 1\n0 1 0\n");
    Files.writeString(folder.resolve("map.edges"), "3 2\n0 1\n1 2\n");
  }

  @AfterEach
  void hangUp() {
    started.forEach(Process::destroyForcibly);
  }

  private Process solve(String arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("script", "-qec", "exec \"$SOLVE\" " + arguments, "/dev/null");
    builder.environment().put("SOLVE", Shell.PROJECT.resolve("solve").toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("SHELL", "/bin/sh");
    Process terminal = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    started.add(terminal);
    return terminal;
  }

  private static void type(Process terminal, String keys) throws IOException {
    terminal.getOutputStream().write(keys.getBytes(UTF_8));
    terminal.getOutputStream().flush();
  }

  /** Reads the screen up to this text. */
  private static void await(Process terminal, String text) throws IOException {
    StringBuilder screen = new StringBuilder();
    while (screen.indexOf(text.replace("\n", "\r\n")) < 0) {
      int next = terminal.getInputStream().read();
      assertNotEquals(-1, next, "expected '" + text + "' in: " + screen);
      screen.append((char) next);
    }
  }

  @ParameterizedTest
  @CsvSource({"map.in", "map.edges --format edges"})
  void theCopSpeaksFirstAndAllowsAnotherTry(String map) throws Exception {
    Process terminal = solve("cops --interactive " + map);
    await(terminal, FIRST_QUESTION);
    type(terminal, "x\n");
    await(terminal, "Try again: 'x' is not the number of a corner.\n");
    await(terminal, "Where do you start (0 to 2)? ");
    type(terminal, "2\n");
    await(terminal, "1\nThe cop is on 1. You are on 2. Where to (1)? ");
    type(terminal, "1\n");
    await(terminal, "Caught on corner 1.\n");
    assertEquals(0, terminal.waitFor());
  }

  @ParameterizedTest
  @CsvSource({"matrix, 3/010/101/010/", "matrix, 3 010 101 010/", "edges, 3 2/0 1/1 2/"})
  void aTypedMapIsAnsweredAtItsLastLine(String format, String map) throws Exception {
    Process terminal = solve("cops --interactive --format " + format);
    await(terminal, "Type or paste");
    type(terminal, map.replace('/', '\n'));
    await(terminal, FIRST_QUESTION);
    type(terminal, "0\n");
    await(terminal, "Caught on corner 0.\n");
    assertEquals(0, terminal.waitFor());
  }

  @ParameterizedTest
  @CsvSource({
    "surveil, 3/T X S/X X X/S X X/, YES",
    "surveil --json, 1/X/, false",
    "juggernaut, 2/2 0/0 1/, Undertaker"
  })
  void aTypedGridIsAnsweredAtItsLastRow(String command, String grid, String answer)
      throws Exception {
    Process terminal = solve(command);
    await(terminal, "Type or paste");
    type(terminal, grid.replace('/', '\n'));
    await(terminal, answer);
    assertEquals(0, terminal.waitFor());
  }

  @ParameterizedTest
  @CsvSource({
    "cops --interactive map.in, Where do you start, 0",
    "cops, Type or paste, 2",
    "cops --format graph6, Type or paste, 0",
    "cops map.in --verify -, Type or paste, 2"
  })
  void oneCtrlDEndsAnEmptyInput(String arguments, String prompt, int status) throws Exception {
    Process terminal = solve(arguments);
    await(terminal, prompt);
    type(terminal, CTRL_D);
    assertEquals(status, terminal.waitFor());
  }

  @Test
  void aMissingInputIsRefusedBeforeTheCertificateIsTyped() throws Exception {
    Process terminal = solve("cops missing.in --verify -");
    await(terminal, "cannot read missing.in: no such file");
    assertEquals(2, terminal.waitFor());
  }
}
