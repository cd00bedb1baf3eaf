package solve.juggernaut.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import solve.certificate.ProofWriter;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.Outcome;
import solve.juggernaut.SearchMonitor;
import solve.juggernaut.tour.Branch;
import solve.juggernaut.tour.BranchAndCut;
import solve.juggernaut.tour.DualSolution;
import solve.juggernaut.tour.Split;
import solve.juggernaut.tour.cuts.Cut;
import solve.juggernaut.tour.cuts.Tooth;

/** Searches a field, and writes the route and the search tree as a certificate. */
public final class FieldProver {
  private static final String PROBLEM = "juggernaut";

  private final ProofWriter out;

  private final Map<Cut, Integer> numbers = new HashMap<>();

  private FieldProver(ProofWriter out) {
    this.out = out;
  }

  /** Returns the field's outcome and, unless that is unfinished, writes its certificate. */
  public static Outcome prove(Field field, SearchMonitor monitor, Consumer<String> sink) {
    if (!field.outOfReach().isEmpty()) {
      int legion = field.legions().indexOf(field.outOfReach().get(0)) + 1;
      new ProofWriter(sink, PROBLEM, "Shorei").word("unreachable").number(legion).end();
      return new Outcome.OutOfReach(field.outOfReach());
    }
    if (field.legions().isEmpty()) {
      new ProofWriter(sink, PROBLEM, "Undertaker 0").word("route").end();
      return new Outcome.Route(0, List.of());
    }
    BranchAndCut search = new BranchAndCut(seconds(field), true, monitor::keepGoing);
    int[] legions = Arrays.copyOfRange(search.route(), 1, field.legions().size() + 1);
    Outcome.Route route =
        new Outcome.Route(
            search.length(),
            Arrays.stream(legions).mapToObj(legion -> field.legions().get(legion - 1)).toList());
    if (search.wasStopped()) {
      return new Outcome.Unfinished(route, search.lowerBound());
    }
    ProofWriter out = new ProofWriter(sink, PROBLEM, "Undertaker " + route.seconds()).word("route");
    Arrays.stream(legions).forEach(out::number);
    out.end();
    new FieldProver(out).writeTree(search);
    return route;
  }

  private static int[][] seconds(Field field) {
    List<Cell> stops = new ArrayList<>(List.of(field.start()));
    stops.addAll(field.legions());
    int[][] seconds = new int[stops.size()][stops.size()];
    for (int from = 0; from < seconds.length; from++) {
      for (int to = 0; to < seconds.length; to++) {
        seconds[from][to] = stops.get(from).secondsTo(stops.get(to));
      }
    }
    return seconds;
  }

  private void writeTree(BranchAndCut search) {
    Deque<Branch> left = new ArrayDeque<>(List.of(search.proof()));
    while (!left.isEmpty()) {
      Branch branch = left.pop();
      if (writeSteps(branch, search)) {
        out.word("closed").end();
      } else {
        write(branch.split().orElseThrow());
        left.push(branch.sides().get(1));
        left.push(branch.sides().get(0));
      }
    }
  }

  /**
   * Writes a branch's dual solutions until one closes it, and returns whether one did. An early one
   * may, since the final route can be shorter than the incumbent of its time.
   */
  private boolean writeSteps(Branch branch, BranchAndCut search) {
    for (DualSolution dual : branch.steps()) {
      int[] cuts = dual.cuts().stream().mapToInt(this::numberOf).toArray();
      out.word("bound");
      for (int index = 0; index < cuts.length; index++) {
        out.number(cuts[index]).number(dual.values()[index]);
      }
      out.end();
      if (search.closes(dual)) {
        return true;
      }
    }
    return false;
  }

  private void write(Split split) {
    if (split instanceof Split.OnEdge on) {
      out.word("split edge").number(on.from()).number(on.to()).number(on.most()).end();
    } else if (split instanceof Split.OnCut on) {
      int cut = numberOf(on.cut());
      out.word("split set").number(cut).number(on.most()).end();
    }
  }

  /** Returns the cut's number in the certificate, and writes the cut out on its first use. */
  private int numberOf(Cut cut) {
    if (!numbers.containsKey(cut)) {
      numbers.put(cut, numbers.size() + 1);
      write(
          cut.teeth().isEmpty() ? out.word("set") : out.word("comb").number(cut.scale()),
          List.of(cut.handle()));
      for (Tooth tooth : cut.teeth()) {
        write(out.word("tooth"), tooth.parts());
      }
    }
    return Objects.requireNonNull(numbers.get(cut));
  }

  private static void write(ProofWriter line, List<BitSet> sets) {
    for (int index = 0; index < sets.size(); index++) {
      if (index > 0) {
        line.word("/");
      }
      BitSet set = sets.get(index);
      for (int node = set.nextSetBit(0); node >= 0; node = set.nextSetBit(node + 1)) {
        line.number(node);
      }
    }
    line.end();
  }
}
