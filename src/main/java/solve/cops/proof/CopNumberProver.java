package solve.cops.proof;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import solve.certificate.ProofWriter;
import solve.cops.BoundsMonitor;
import solve.cops.Rules;
import solve.cops.bits.Bits;
import solve.cops.bits.Graph;
import solve.cops.team.Budget;
import solve.cops.team.Component;
import solve.cops.team.CopNumber;
import solve.cops.team.Strategy;
import solve.cops.team.TeamGame;

/** Finds a cop number, and writes each piece's strategy and the reason why fewer cops lose. */
public final class CopNumberProver {
  /**
   * The parts of one component's certificate, known to fit the checker's limits. The robber's
   * winning {@code game} is present if the component needs several cops and no haven is known.
   */
  private record Piece(
      Component component, Strategy strategy, BitSet haven, Optional<TeamGame> game) {}

  private CopNumberProver() {}

  /**
   * Writes to {@code sink} a certificate of the cop number of the graph with these neighbour sets.
   * If it cannot finish, it writes nothing and throws {@link Budget.Exhausted} with the bounds and
   * the obstacle.
   */
  public static void prove(
      List<BitSet> neighbours, Rules rules, BoundsMonitor monitor, Consumer<String> sink) {
    int corners = neighbours.size();
    Graph graph =
        new Graph(
            neighbours.stream()
                .map(row -> Arrays.copyOf(row.toLongArray(), Bits.words(corners)))
                .toArray(long[][]::new));
    CopNumber number = new CopNumber(graph, rules == Rules.ROBBER_MAY_WAIT, monitor::keepGoing);
    String known = "the cop number is " + number.atLeast();
    if (number.obstacle().isPresent()) {
      throw number.obstacle().get().after(known + ".." + number.atMost());
    }
    List<Piece> pieces;
    try {
      pieces = number.components.stream().map(component -> prepare(component, corners)).toList();
    } catch (Budget.Exhausted e) {
      throw e.after(known + ", but it has no certificate");
    }
    ProofWriter out =
        new ProofWriter(sink, CopNumberChecker.KIND, Integer.toString(number.atMost()));
    out.word("rule").word(CopNumberChecker.nameOf(rules)).end();
    pieces.forEach(piece -> write(piece, out));
  }

  private static Piece prepare(Component component, int corners) {
    int cops = component.atMost();
    BitSet haven = component.haven();
    boolean needsGame = cops > 1 && haven.isEmpty();
    requireRoom(needsGame ? component.lostTeams() : 0, corners, cops - 1, false);
    Strategy strategy = component.strategy();
    requireRoom(
        (double) strategy.moves().stream().map(Strategy.Move::team).distinct().count(),
        corners,
        cops,
        true);
    return new Piece(
        component,
        strategy,
        haven,
        needsGame ? Optional.of(component.lostGame()) : Optional.empty());
  }

  private static void requireRoom(double teams, int corners, int cops, boolean areMoves) {
    if (teams > CopNumberChecker.mostTeams(corners, cops, areMoves)) {
      throw new Budget.Exhausted("it would list more teams than a checker takes", false);
    }
  }

  private static void write(Piece piece, ProofWriter out) {
    int[] members = piece.component().members;
    out.word("piece").number(piece.component().lowest()).number(piece.component().atMost()).end();
    for (Strategy.Move move : piece.strategy().moves()) {
      write(out.word("move"), members, Arrays.stream(move.team().cops()));
      write(out.word("/"), members, Arrays.stream(move.next()));
      write(out.word("/"), members, Arrays.stream(move.robbers())).end();
    }
    write(out.word("start"), members, Arrays.stream(piece.strategy().start())).end();
    if (!piece.haven().isEmpty()) {
      write(out.word("haven"), members, piece.haven().stream()).end();
    }
    piece
        .game()
        .ifPresent(
            game ->
                game.forEachEscape(
                    (team, robbers) -> {
                      write(out.word("safe"), members, Arrays.stream(team));
                      write(out.word("/"), members, robbers.stream()).end();
                    }));
  }

  private static ProofWriter write(ProofWriter out, int[] members, IntStream vertices) {
    vertices.forEach(vertex -> out.number(members[vertex]));
    return out;
  }
}
