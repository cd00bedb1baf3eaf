package solve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times the judging of programs, beside a shell loop that only runs them. */
final class Marks {
  private static final Path FOLDER = Run.WORK.resolve("class");
  private static final Path CASES = Run.WORK.resolve("cases");
  private static final List<String> PROBLEMS = List.of("cops", "juggernaut", "surveil");

  private static final String WRONG = "int main(void) { return 0; }";
  private static final String WRONG_COP =
      "int start(int, bool[][500]) { return 500; } int nextMove(int) { return 0; }";

  private Marks() {}

  private static Run shell(String script) throws IOException {
    Run run =
        Run.of(
            "sh " + Files.writeString(Run.WORK.resolve("script.sh"), script), Benchmark.save(""));
    run.expect(run.output(), script);
    return run;
  }

  static void batches() throws IOException {
    Table table = new Table("check, 1,000 generated cases", "Loop");
    for (String problem : PROBLEMS) {
      shell(
          "rm -rf %s; ./solve gen %s --count 1000 --seed %d --out %1$s"
              .formatted(CASES, problem, Benchmark.SEED));
      String peer = "target/bench/" + problem;
      Path loop =
          Files.writeString(
              Run.WORK.resolve("loop.sh"),
              "for input in " + CASES + "/*.in; do " + peer + " <$input; done");
      String check = "./solve check " + CASES;
      List<Run> runs =
          Run.inTurn(
              problem.equals("surveil") ? 7 : 1,
              Benchmark.save(""),
              "sh " + loop,
              check,
              check + " -- " + peer);
      table.add(problem + ", by the built-in solver", runs.get(1), runs.get(0));
      table.add(problem + ", of the C++ program", runs.get(2), runs.get(0));
    }
  }

  /** The loop builds each student's source with the plain compiler, and runs it on every case. */
  static void wholeClass() throws IOException {
    Table table = new Table("judge --class, right solutions of surveil", "Loop");
    shell("rm -rf %s; ./solve gen surveil --suite --out %1$s".formatted(CASES));
    compare(
        table,
        40,
        "hide.cpp",
        "#include <bits/stdc++.h>",
        "g++ -O2 -std=gnu++17 -o $0/a $0/hide.cpp",
        "$0/a");
    // In these languages the students share nothing, and each takes long, so a few tell as much.
    compare(
        table,
        4,
        "Hide.java",
        "",
        "javac -J-XX:TieredStopAtLevel=1 $0/Hide.java",
        "java -cp $0 Hide");
    // A version manager's stand-in for python3 would slow the loop.
    String python = shell("python3 -c 'import sys; print(sys.executable)'").output().strip();
    compare(table, 4, "hide.py", "", ":", python + " $0/hide.py");
  }

  private static void compare(
      Table table, int students, String source, String firstLine, String build, String start)
      throws IOException {
    shell("rm -rf " + FOLDER);
    for (int student = 0; student < students; student++) {
      Path own = Files.createDirectories(FOLDER.resolve("student" + student));
      Files.writeString(
          own.resolve(source),
          firstLine + "\n" + Files.readString(Path.of("src/test/solutions", source)));
    }
    String judge = "./solve judge surveil --class " + FOLDER;
    Run whole = shell(judge);
    Run ourBuilds = shell(judge + " --cases " + CASES + "/surveil-001*.in");
    String each =
        "ls -d "
            + FOLDER
            + "/* | xargs -n 1 -P "
            + Runtime.getRuntime().availableProcessors()
            + " sh -c ";
    Run builds = shell(each + "'" + build + "'");
    Run runs =
        shell(
            each + "'for input in " + CASES + "/*.in; do " + start + " <$input; done' >/dev/null");
    table.add(students + " of " + source, whole, runs.plus(builds.millis()));
    table.add(source + ", less the builds", whole.plus(-ourBuilds.millis()), runs);
  }

  static void largeClass() throws IOException {
    Table table = new Table("judge --class, 300 students with three programs each", "30 of them");
    List<Run> runs = new ArrayList<>();
    for (int students : List.of(300, 30)) {
      shell("rm -rf " + FOLDER);
      for (int student = 0; student < students; student++) {
        Path own = Files.createDirectories(FOLDER.resolve("student" + student));
        // One student in ten is right, so that every case is used. The others fail early.
        boolean isRight = student % 10 == 0;
        Files.writeString(
            own.resolve("cops.cpp"),
            isRight
                ? Files.readString(Path.of("samples/solutions/cops/coprobber.cpp"))
                : WRONG_COP);
        Files.writeString(
            own.resolve("juggernaut.c"),
            isRight ? Files.readString(Path.of("src/bench/peers/held_karp.c")) : WRONG);
        Files.writeString(
            own.resolve("surveil.c"),
            isRight ? Files.readString(Path.of("src/test/solutions/hide.c")) : WRONG);
      }
      runs.add(
          shell(
              "./solve judge %s --class %s --csv %2$s/marks.csv --feedback %2$s/feedback; test $? = 1"
                  .formatted(String.join(",", PROBLEMS), FOLDER)));
    }
    table.add("Three problems", runs.get(0), runs.get(1));
  }
}
