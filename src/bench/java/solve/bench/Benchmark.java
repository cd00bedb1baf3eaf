package solve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times whole processes, ours and a peer's in turn, and checks that their answers agree. */
public final class Benchmark {
  private static final long SEED = Long.parseLong(System.getenv().getOrDefault("SEED", "1"));
  private static final String JAVA = "java -cp target/bench/classes ";

  private interface Group {
    void run() throws IOException;
  }

  private Benchmark() {}

  public static void main(String[] args) throws IOException {
    Map<String, Group> groups = new LinkedHashMap<>();
    groups.put("start-up", Benchmark::startUp);
    groups.put("judge", Benchmark::judgeSizes);
    for (String name : args.length == 0 ? groups.keySet() : List.of(args)) {
      Group group = groups.get(name);
      if (group == null) {
        System.err.println("unknown group " + name + ", expected one of " + groups.keySet());
        System.exit(2);
      } else {
        group.run();
      }
    }
  }

  private static void startUp() throws IOException {
    Table table = new Table("Start-up", "Empty Java");
    for (String problem : List.of("cops", "juggernaut", "surveil")) {
      try (Stream<Path> files = Files.list(Path.of("samples", problem))) {
        for (Path input : files.sorted().toList()) {
          String name = input.getFileName().toString();
          if (name.startsWith("statement-") && name.endsWith(".in")) {
            List<Run> runs = Run.inTurn(41, input, "./solve " + problem, JAVA + "Empty");
            runs.get(0)
                .expect(Files.readString(input.resolveSibling(name.replace(".in", ".out"))), name);
            table.add(problem + ", " + name, runs.get(0), runs.get(1));
          }
        }
      }
    }
  }

  private static void judgeSizes() throws IOException {
    Table cops = new Table("cops, 500 corners", "C++");
    for (String family : MapInputs.FAMILIES) {
      againstCpp(cops, family, "cops", MapInputs.bare(family, 500, SEED), 7);
      if (!family.equals("random-half")) {
        againstCpp(cops, family + ", grader file", "cops", MapInputs.grader(family, 500, SEED), 7);
      }
    }
    cops.summarise();
    Table juggernaut = new Table("juggernaut, 100×100 with 10 legions", "Peer");
    for (String family : GridInputs.FIELD_FAMILIES) {
      String field = GridInputs.field(family, 100, 10, SEED);
      againstCpp(juggernaut, family + ", against C++", "juggernaut", field, 21);
      List<Run> runs = Run.inTurn(21, save(field), "./solve juggernaut", JAVA + "Empty");
      juggernaut.add(family + ", against empty Java", runs.get(0), runs.get(1));
    }
  }

  private static void againstCpp(
      Table table, String work, String problem, String input, int repeats) throws IOException {
    List<Run> runs =
        Run.inTurn(repeats, save(input), "./solve " + problem, "target/bench/" + problem);
    runs.get(0).expect(runs.get(1).output(), work);
    table.add(work, runs.get(0), runs.get(1));
  }

  private static Path save(String input) throws IOException {
    return Files.writeString(Run.WORK.resolve("input.txt"), input);
  }
}
