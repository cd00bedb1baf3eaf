package solve.cops.proof;

import java.util.function.Consumer;
import solve.certificate.ProofWriter;
import solve.cops.Analysis;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Rules;

/** Writes the capture time of every position as a certificate. */
public final class MapProver {
  private MapProver() {}

  public static void prove(CityMap map, Rules rules, Consumer<String> sink) {
    Analysis analysis = CopsSolver.analyse(map, rules);
    ProofWriter out = new ProofWriter(sink, "cops", Integer.toString(analysis.copStart()));
    for (int cop = 0; cop < map.corners(); cop++) {
      out.word("moves");
      for (int robber = 0; robber < map.corners(); robber++) {
        int moves = analysis.moves(cop, robber);
        out.number(moves == Analysis.NEVER ? -1 : moves);
      }
      out.end();
    }
  }
}
