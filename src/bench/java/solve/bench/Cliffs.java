package solve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Times the largest inputs, and the regular ones that are hardest for each solver. */
final class Cliffs {
  private static final long SEED = Benchmark.SEED;

  private Cliffs() {}

  static void disk() throws IOException {
    Path input = Benchmark.save(MapInputs.bare("disk", 5_000, SEED));
    new Table("cops, 5,000 corners", "No peer")
        .addAlone("disk", Run.inTurn(3, input, "./solve cops").get(0));
  }

  /** Inputs on which one flag costs far more than the plain answer. */
  static void ofFlags() throws IOException {
    Table table = new Table("Flags on large inputs", "Peer");
    Path layers = Benchmark.save(MapInputs.bare("layers", 4_900, SEED));
    Run proof = Run.of("./solve cops --proof", layers);
    table.add(
        "cops --verify, layers 4,900, against --proof",
        Proofs.verify("cops", layers, proof.output()),
        proof);
    Path star = Benchmark.save(MapInputs.bare("star", 1_100, SEED));
    table.addAlone("cops --cops 2, star 1,100", Run.of("./solve cops --cops 2", star));
    String stripes =
        GridInputs.text(5_000, (row, column) -> "TXXSXX".charAt((row + column) % 6)).toString();
    table.addAlone(
        "surveil --json, stripes 5,000", Run.of("./solve surveil --json", Benchmark.save(stripes)));
    Path field = Benchmark.save(GridInputs.field("scattered", 100, 10, SEED));
    table.addAlone("gen cops --size 5000", Run.of("./solve gen cops --size 5000", field));
    String head =
        Run.of("./solve juggernaut --proof", field)
            .output()
            .lines()
            .limit(3)
            .collect(Collectors.joining("\n", "", "\n"));
    table.addEnding(
        "juggernaut --verify, 13 million sets",
        Proofs.verify("juggernaut", field, head + "set 1\n".repeat(13_000_000)),
        2);
  }

  static void regularCorridors() throws IOException {
    Table table = new Table("surveil, plain answer", "Empty corridor");
    for (int size : List.of(2_000, 5_000)) {
      Path empty =
          Files.writeString(
              Run.WORK.resolve("empty.txt"), GridInputs.text(size, (row, column) -> 'X'));
      for (String family : List.of("weave", "borders", "crowd")) {
        String corridor =
            switch (family) {
              case "weave" -> GridInputs.weave(size, 5, SEED);
              case "borders" -> GridInputs.borders(size);
              default -> GridInputs.crowd(size, size * size / 10, SEED);
            };
        List<Run> runs =
            Run.inTurn(7, Benchmark.save(corridor), "./solve surveil", "./solve surveil " + empty);
        runs.get(0).expect("NO\n", family);
        table.add(family + ", " + size, runs.get(0), runs.get(1));
      }
    }
  }

  static void matching() throws IOException {
    Table table = new Table("surveil, with the fewest obstacles", "C++ push-relabel");
    for (int size : List.of(2_000, 5_000)) {
      for (int tile : List.of(5, 7)) {
        Path input = Benchmark.save(GridInputs.weave(size, tile, SEED));
        Run peer = Run.of("target/bench/push_relabel", input);
        Run ours = Run.of("./solve surveil --obstacles " + peer.output().strip(), input);
        ours.expect("YES\n", "weave");
        table.add("weave, " + size + ", tiles of " + tile, ours, peer);
      }
    }
  }
}
