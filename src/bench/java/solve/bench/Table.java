package solve.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Prints a Markdown table of our runs beside a peer's, row by row, and sums it up. */
final class Table {
  private final List<Run> ours = new ArrayList<>();
  private final List<Run> peers = new ArrayList<>();

  Table(String title, String peer) {
    print("%n### %s%n", title);
    print("| Work | solve, ms | %s, ms | Time ratio | solve, MiB | %s, MiB |", peer, peer);
    print("|---|--:|--:|--:|--:|--:|");
  }

  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  void add(String work, Run our, Run peer) {
    our.expect(our.output(), work);
    peer.expect(peer.output(), work);
    printBoth(work, our, peer);
    ours.add(our);
    peers.add(peer);
  }

  private static void printBoth(String work, Run our, Run peer) {
    print(
        "| %s | %.0f | %.0f | %.3f | %.0f | %.0f |",
        work,
        our.millis(),
        peer.millis(),
        our.millis() / peer.millis(),
        our.peakMib(),
        peer.peakMib());
  }

  void addAlone(String work, Run our) {
    our.expect(our.output(), work);
    print("| %s | %.0f | | | %.0f | |", work, our.millis(), our.peakMib());
  }

  /** The work may also end with this status, and then shows its message. */
  void addEnding(String work, Run our, int status) {
    if (our.status() == status) {
      print("| %s: %s | %.0f | | | %.0f | |", work, our.errors(), our.millis(), our.peakMib());
    } else {
      addAlone(work, our);
    }
  }

  void total() {
    print(
        "%nRatio of the total times: %.3f.",
        ours.stream().mapToDouble(Run::millis).sum()
            / peers.stream().mapToDouble(Run::millis).sum());
  }

  void summarise() {
    print(
        "%nGeometric mean of the ratios: %.3f, and of CPU time %.3f. Slowest against slowest: %.3f.",
        mean(Run::millis), mean(Run::cpuMillis), slowest(ours) / slowest(peers));
  }

  private double mean(ToDoubleFunction<Run> figure) {
    return Math.exp(
        IntStream.range(0, ours.size())
            .mapToDouble(
                row ->
                    Math.log(
                        figure.applyAsDouble(ours.get(row)) / figure.applyAsDouble(peers.get(row))))
            .average()
            .orElseThrow());
  }

  private static double slowest(List<Run> runs) {
    return runs.stream().mapToDouble(Run::millis).max().orElseThrow();
  }
}
