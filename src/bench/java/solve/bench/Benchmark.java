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
  static final long SEED = Long.parseLong(System.getenv().getOrDefault("SEED", "1"));
  private static final String JAVA = "java -cp target/bench/classes ";

  private static final String JAVA_PEER = "java -cp target/bench/classes:target/bench/lib/* ";

  private interface Group {
    void run() throws IOException;
  }

  private Benchmark() {}

  public static void main(String[] args) throws IOException {
    Map<String, Group> groups = new LinkedHashMap<>();
    groups.put("start-up", Benchmark::startUp);
    groups.put("judge", Benchmark::judgeSizes);
    groups.put("ten-legions", Benchmark::tenLegions);
    groups.put("cliffs", Cliffs::ofFlags);
    groups.put("cops", Benchmark::largeMaps);
    groups.put("juggernaut", Benchmark::hundredLegions);
    groups.put("juggernaut-100", () -> Searches.usual(100, 6));
    groups.put("juggernaut-200", () -> Searches.usual(200, 4));
    groups.put("juggernaut-500", () -> Searches.usual(500, 2));
    groups.put("clusters", Searches::clusters);
    groups.put("ties", Searches::ties);
    groups.put("row", Searches::row);
    groups.put("disk", Cliffs::disk);
    groups.put("regular", Cliffs::regularCorridors);
    groups.put("matching", Cliffs::matching);
    groups.put("surveil", Benchmark::crowds);
    groups.put("route-proofs", Proofs::fields);
    groups.put("map-proofs", Proofs::maps);
    groups.put("graph6", Teams::census);
    groups.put("teams", Teams::largeGames);
    groups.put("cop-numbers", CopNumbers::textbook);
    groups.put("check", Marks::batches);
    groups.put("class", Marks::wholeClass);
    groups.put("class-300", Marks::largeClass);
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
            String solve = "./solve " + problem;
            List<Run> runs =
                Run.inTurn(
                    21, input, solve, JAVA + "Empty", solve + " --json", solve + " --explain");
            runs.get(0)
                .expect(Files.readString(input.resolveSibling(name.replace(".in", ".out"))), name);
            table.add(problem + ", " + name, runs.get(0), runs.get(1));
            table.add("The same, --json", runs.get(2), runs.get(1));
            table.add("The same, --explain", runs.get(3), runs.get(1));
          }
        }
      }
    }
  }

  private static void judgeSizes() throws IOException {
    Table cops = new Table("cops, 500 corners", "C++");
    for (String family : MapInputs.FAMILIES) {
      againstCpp(cops, family, "cops", MapInputs.bare(family, 500, SEED), 7);
      if (MapInputs.WINNABLE.contains(family)) {
        againstCpp(cops, family + ", grader file", "cops", MapInputs.grader(family, 500, SEED), 7);
      }
    }
    cops.summarise();
  }

  private static void tenLegions() throws IOException {
    Table juggernaut = new Table("juggernaut, 100×100 with 10 legions", "Peer");
    for (String family : GridInputs.FIELD_FAMILIES) {
      String field = GridInputs.field(family, 100, 10, SEED);
      againstCpp(juggernaut, family + ", against C++", "juggernaut", field, 21);
      List<Run> runs = Run.inTurn(21, save(field), "./solve juggernaut", JAVA + "Empty");
      juggernaut.add(family + ", against empty Java", runs.get(0), runs.get(1));
    }
  }

  private static void largeMaps() throws IOException {
    Table dense = new Table("cops, 1,500 corners", "C++");
    for (String family : List.of("dismantlable", "path-power", "lollipop")) {
      againstCpp(dense, family, "cops", MapInputs.bare(family, 1_500, SEED), 3);
    }
    Table largest = new Table("cops, 5,000 corners", "C++");
    List<String> sparse = List.of("path", "grid", "tree");
    for (String family : sparse) {
      againstCpp(largest, family, "cops", MapInputs.bare(family, 5_000, SEED), 3);
    }
    // The peer would take minutes on each of the rest.
    for (String family : MapInputs.FAMILIES) {
      if (!sparse.contains(family)) {
        largest.addAlone(family, Run.of("./solve cops", save(MapInputs.bare(family, 5_000, SEED))));
      }
    }
    for (String family : MapInputs.WINNABLE) {
      Run graded = Run.of("./solve cops", save(MapInputs.grader(family, 5_000, SEED)));
      graded.expect("OK\n", family);
      largest.addAlone(family + ", grader file", graded);
    }
  }

  private static void hundredLegions() throws IOException {
    Table table = new Table("juggernaut, 100 legions", "CP-SAT");
    for (Map.Entry<String, String> field : fields(100, 2).entrySet()) {
      List<Run> runs =
          Run.inTurn(1, save(field.getValue()), "./solve juggernaut", JAVA_PEER + "CpSatRoute");
      runs.get(0).expect(runs.get(1).output(), field.getKey());
      table.add(field.getKey(), runs.get(0), runs.get(1));
    }
    table.summarise();
  }

  private static Map<String, String> fields(int legions, int seeds) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String family : GridInputs.FIELD_FAMILIES) {
      for (int size : List.of(100, 1_000)) {
        for (long seed = SEED; seed < SEED + seeds; seed++) {
          fields.put(
              family + ", field of " + size + ", seed " + seed,
              GridInputs.field(family, size, legions, seed));
        }
      }
    }
    return fields;
  }

  private static void crowds() throws IOException {
    Table table = new Table("surveil", "JGraphT");
    double millisPerCell = 0;
    for (int people : List.of(5_000, 30_000, 250_000)) {
      Path input = save(GridInputs.crowd(1_000, people, SEED));
      List<Run> runs = Run.inTurn(5, input, "./solve surveil", JAVA_PEER + "JGraphTCover");
      int fewest = Integer.parseInt(runs.get(1).output().strip());
      Run.of("./solve surveil --obstacles " + fewest, input).expect("YES\n", "the fewest");
      Run.of("./solve surveil --obstacles " + (fewest - 1), input).expect("NO\n", "one fewer");
      table.add("1,000×1,000, " + people + " people", runs.get(0), runs.get(1));
      millisPerCell = Math.max(millisPerCell, runs.get(0).millis() / 1e6);
    }
    Run largest =
        Run.inTurn(3, save(GridInputs.crowd(5_000, 2_500_000, SEED)), "./solve surveil").get(0);
    table.addAlone("5,000×5,000, 2500000 people", largest);
    table.summarise();
    Table.print(
        "Time per cell at 5,000 against the slowest at 1,000: %.2f.",
        largest.millis() / 25e6 / millisPerCell);
  }

  private static void againstCpp(
      Table table, String work, String problem, String input, int repeats) throws IOException {
    List<Run> runs =
        Run.inTurn(repeats, save(input), "./solve " + problem, "target/bench/" + problem);
    runs.get(0).expect(runs.get(1).output(), work);
    table.add(work, runs.get(0), runs.get(1));
  }

  static Path save(String input) throws IOException {
    return Files.writeString(Run.WORK.resolve("input.txt"), input);
  }
}
