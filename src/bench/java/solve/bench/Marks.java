package solve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times the judging of programs. */
final class Marks {
  private static final Path FOLDER = Run.WORK.resolve("class");
  private static final List<String> PROBLEMS = List.of("cops", "juggernaut", "surveil");

  private Marks() {}

  static void batches() throws IOException {
    Table table = new Table("check, 1,000 generated cases", "Peer");
    Path nothing = Benchmark.save("");
    for (String problem : PROBLEMS) {
      Run.of("rm -rf " + FOLDER, nothing).expect("", "rm");
      Run.of(
              "./solve gen "
                  + problem
                  + " --count 1000 --seed "
                  + Benchmark.SEED
                  + " --out "
                  + FOLDER,
              nothing)
          .expect("", "gen");
      String peer = "target/bench/" + problem;
      Path loop =
          Files.writeString(
              Run.WORK.resolve("loop.sh"),
              "for input in " + FOLDER + "/*.in; do " + peer + " <$input; done");
      String check = " check " + FOLDER;
      Run ours = Run.inTurn(3, nothing, "./solve" + check).get(0);
      table.add(problem + ", against C++ once a case", ours, Run.of("sh " + loop, nothing));
      if (problem.equals("surveil")) {
        List<Run> runs = Run.inTurn(5, nothing, "./solve" + check + " -- " + peer, "sh " + loop);
        table.add(
            "surveil, of the C++ program, against a loop that only runs it",
            runs.get(0),
            runs.get(1));
      }
    }
  }

  static void wholeClass() throws IOException {
    Table table = new Table("judge, 10 right C++ solutions", "No peer");
    for (String problem : PROBLEMS) {
      handIn(problem, 10);
      table.addAlone(
          problem, Run.of("./solve judge " + problem + " " + FOLDER, Benchmark.save("")));
    }
  }

  static void largeClass() throws IOException {
    Table table =
        new Table("judge --class, 300 students with three right programs each", "30 of them");
    String command =
        "./solve judge "
            + String.join(",", PROBLEMS)
            + " --class "
            + FOLDER
            + " --csv "
            + FOLDER
            + "/marks.csv --feedback "
            + FOLDER
            + "/feedback";
    List<Run> runs = new ArrayList<>();
    for (int students : List.of(300, 30)) {
      Run.of("rm -rf " + FOLDER, Benchmark.save("")).expect("", "rm");
      for (int student = 0; student < students; student++) {
        Path own = Files.createDirectories(FOLDER.resolve("student" + student));
        Files.copy(Path.of("samples/solutions/cops/coprobber.cpp"), own.resolve("cops.cpp"));
        Files.copy(Path.of("src/bench/peers/held_karp.c"), own.resolve("juggernaut.c"));
        Files.copy(Path.of("src/test/solutions/hide.c"), own.resolve("surveil.c"));
      }
      runs.add(Run.of(command, Benchmark.save("")));
    }
    table.add("Three problems", runs.get(0), runs.get(1));
  }

  private static void handIn(String problem, int students) throws IOException {
    Run.of("rm -rf " + FOLDER, Benchmark.save("")).expect("", "rm");
    Files.createDirectories(FOLDER);
    String source =
        problem.equals("cops")
            ? "samples/solutions/cops/coprobber.cpp"
            : "src/bench/peers/" + problem + ".cpp";
    for (int student = 0; student < students; student++) {
      Files.copy(Path.of(source), FOLDER.resolve(student + ".cpp"));
    }
  }
}
