package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.pipe;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Command;
import solve.Effort;
import solve.Json;
import solve.Samples;

/** Replays what --json claims, using nothing of the solver. */
class CopsWitnessTest {
  private static void check(boolean[][] a, boolean mayWait, String line) {
    Json json = Json.parse(line);
    String label = Maps.text(a) + line;
    LiteralGame game = new LiteralGame(a, mayWait);
    assertEquals(game.start(), json.number("start"), label);
    assertEquals(game.start() >= 0, json.is("copWins"), label);
    if (!json.is("copWins")) {
      json.assertKeys("copWins", "start", "robberStart");
      int[] safe = json.numbers("robberStart");
      assertEquals(a.length, safe.length, label);
      for (int cop = 0; cop < a.length; cop++) {
        assertEquals(LiteralGame.NEVER, game.moves(cop, safe[cop]), label);
      }
      return;
    }
    json.assertKeys("copWins", "start", "moves", "cop", "robber");
    int[] cop = json.numbers("cop");
    int[] robber = json.numbers("robber");
    assertEquals(game.start(), cop[0], label);
    assertEquals(game.movesFrom(cop[0]), json.number("moves"), label);
    assertEquals(json.number("moves") + 1, cop.length, label);
    assertTrue(robber.length == cop.length || robber.length == cop.length - 1, label);
    for (int ply = 2; ply < cop.length + robber.length; ply++) {
      int[] side = ply % 2 == 0 ? cop : robber;
      assertTrue(
          cop[(ply - 1) / 2] != robber[ply / 2 - 1], "play went on after a capture: " + label);
      assertTrue(
          Maps.steps(a, side[ply / 2 - 1], side == cop || mayWait).contains(side[ply / 2]), label);
    }
    assertEquals(cop[cop.length - 1], robber[robber.length - 1], label);
  }

  @Test
  void everyWitnessHolds() {
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(300); run++) {
      boolean[][] a = Maps.random(1 + random.nextInt(14), random);
      check(a, false, pipe(Maps.text(a), "cops", "--json").answer());
      check(a, true, pipe(Maps.text(a), "cops", "--json", "--robber-may-wait").answer());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'copWins':true,'start':1,'moves':1,'cop':[1,2],'robber':[3,2]}",
        "{'copWins':true,'start':2,'moves':2,'cop':[2,2,1],'robber':[0,1]}",
        "{'copWins':true,'start':2,'moves':1,'cop':[2,0],'robber':[0]}",
        "{'copWins':true,'start':2,'moves':1,'cop':[2,1],'robber':[4,1]}",
        "{'copWins':true,'start':2,'moves':1,'cop':[2,1],'robber':[4,3]}",
        "{'copWins':true,'start':2,'moves':1,'cop':[2,1],'robber':[2,1]}",
        "{'copWins':false,'start':-1,'robberStart':[4,4,4,0,0]}"
      })
  void theCheckerRejectsWrongChases(String line) {
    assertThrows(
        AssertionError.class, () -> check(Maps.path(5), false, line.replace('\'', '"') + "\n"));
  }

  @Test
  void theCheckerRejectsAnUnsafeStart() {
    String line = "{\"copWins\":false,\"start\":-1,\"robberStart\":[2,3,0,0,0]}\n";
    assertThrows(AssertionError.class, () -> check(Maps.cycle(5), false, line));
  }

  @Test
  void exactText() {
    assertEquals(
        "{\"copWins\":true,\"start\":2,\"moves\":1,\"cop\":[2,1],\"robber\":[0,1]}\n",
        pipe(Maps.text(Maps.path(5)), "cops", "--json").answer());
    assertEquals(
        "{\"copWins\":true,\"start\":0,\"moves\":1,\"cop\":[0,2],\"robber\":[2],\"verdict\":\"OK\"}\n",
        pipe(Samples.read("samples/cops/statement-triangle.in"), "cops", "--json").answer());
    assertEquals(
        new Command(
            1,
            "{\"copWins\":true,\"start\":0,\"moves\":1,\"cop\":[0,1],\"robber\":[1],\"verdict\":\"FAIL\"}\n",
            ""),
        pipe("2 0110 0", "cops", "--json"));
  }
}
