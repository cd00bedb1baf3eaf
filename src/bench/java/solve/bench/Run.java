package solve.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What one whole process took, and what it printed. */
record Run(
    double millis, double cpuMillis, double peakMib, int status, String output, String errors) {
  static final Path WORK = Path.of("target", "bench");

  /** Runs a command, given as words with spaces between, on an input file. */
  static Run of(String command, Path input) throws IOException {
    List<String> words = new ArrayList<>(List.of(WORK.resolve("measure").toString()));
    words.addAll(List.of(command.split(" ")));
    Path output = WORK.resolve("output.txt");
    Process process =
        new ProcessBuilder(words)
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .start();
    String errors = new String(process.getErrorStream().readAllBytes(), UTF_8).strip();
    String[] figures = errors.substring(errors.lastIndexOf('\n') + 1).split(" ", -1);
    return new Run(
        Long.parseLong(figures[0]) / 1e6,
        Long.parseLong(figures[3]) / 1e3,
        Long.parseLong(figures[1]) / 1024.0,
        Integer.parseInt(figures[2]),
        Files.readString(output),
        errors.lines().findFirst().orElseThrow());
  }

  /** Runs the commands in turn, again and again. Gives each one's median time and highest peak. */
  static List<Run> inTurn(int repeats, Path input, String... commands) throws IOException {
    List<List<Run>> runs = new ArrayList<>();
    for (int turn = 0; turn < repeats * commands.length; turn++) {
      if (turn < commands.length) {
        runs.add(new ArrayList<>());
      }
      runs.get(turn % commands.length).add(of(commands[turn % commands.length], input));
    }
    return runs.stream().map(Run::median).toList();
  }

  private static Run median(List<Run> runs) {
    Run middle =
        runs.stream().sorted(Comparator.comparingDouble(Run::millis)).toList().get(runs.size() / 2);
    double peak = runs.stream().mapToDouble(Run::peakMib).max().orElseThrow();
    return new Run(
        middle.millis, middle.cpuMillis, peak, middle.status, middle.output, middle.errors);
  }

  /** The same run, had it taken so much longer. */
  Run plus(double moreMillis) {
    return new Run(millis + moreMillis, cpuMillis, peakMib, status, output, errors);
  }

  /** Stops the benchmark unless this run succeeded and printed {@code expected}. */
  void expect(String expected, String work) {
    if (status != 0 || !output.equals(expected)) {
      throw new IllegalStateException(
          work + ": the answers differ: " + expected + " against " + output + ", status " + status);
    }
  }
}
