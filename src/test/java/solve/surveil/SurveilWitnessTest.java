package solve.surveil;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.pipe;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Effort;
import solve.Json;

/**
 * Checks what --json claims, using nothing of the solver. K obstacles that hide everyone and K
 * sight lines that share no cell prove each other best, so this works far past brute force.
 */
class SurveilWitnessTest {
  private static void check(String input, int obstacles, String line) {
    Json json = Json.parse(line);
    String label = input + obstacles + " obstacles: " + line;
    char[][] cells = Corridors.parse(input);
    if (json.values().containsKey("adjacent")) {
      json.assertKeys("possible", "fewest", "adjacent");
      assertEquals(
          "false null", json.values().get("possible") + " " + json.values().get("fewest"), label);
      assertEquals(0, claimLine(cells, json.numbers("adjacent"), 0, label), label);
      return;
    }
    json.assertKeys("possible", "fewest", "obstacles", "disjoint");
    int[] lines = json.numbers("disjoint");
    assertEquals(4 * json.number("fewest"), lines.length, label);
    for (int at = 0; at < lines.length; at += 4) {
      assertTrue(claimLine(cells, lines, at, label) > 0, label);
    }
    long empty = input.chars().filter(cell -> cell == 'X').count();
    assertEquals(
        json.number("fewest") <= obstacles && obstacles <= empty, json.is("possible"), label);
    int[] placed = json.numbers("obstacles");
    assertEquals(json.is("possible") ? 2 * obstacles : 0, placed.length, label);
    char[][] blocked = Corridors.parse(input);
    for (int at = 0; at < placed.length; at += 2) {
      assertEquals('X', blocked[placed[at]][placed[at + 1]], label);
      blocked[placed[at]][placed[at + 1]] = 'O';
    }
    assertFalse(json.is("possible") && Corridors.anyoneSeen(blocked), label);
  }

  /** Takes the empty cells of one sight line, so that no other can have them. Returns how many. */
  private static int claimLine(char[][] cells, int[] ends, int at, String label) {
    assertEquals(
        "TS", "" + cells[ends[at]][ends[at + 1]] + cells[ends[at + 2]][ends[at + 3]], label);
    int down = ends[at + 2] - ends[at];
    int right = ends[at + 3] - ends[at + 1];
    assertEquals(0, down * right, label);
    int between = Math.abs(down + right) - 1;
    for (int far = 1; far <= between; far++) {
      char[] row = cells[ends[at] + far * Integer.signum(down)];
      assertEquals('X', row[ends[at + 1] + far * Integer.signum(right)], label);
      row[ends[at + 1] + far * Integer.signum(right)] = '*';
    }
    return between;
  }

  private static Json solveAndCheck(String input, int obstacles) {
    String line = pipe(input, "surveil", "--json", "--obstacles", "" + obstacles).answer();
    check(input, obstacles, line);
    return Json.parse(line);
  }

  @Test
  void everyWitnessHolds() {
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(200); run++) {
      String input =
          Corridors.text(Corridors.random(1 + random.nextInt(run % 2 == 0 ? 6 : 70), random));
      Json json = solveAndCheck(input, random.nextInt(8));
      if (json.values().containsKey("disjoint")) {
        assertTrue(solveAndCheck(input, json.number("fewest")).is("possible"), input);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'possible':true,'fewest':1,'obstacles':[[0,0]],'disjoint':[[[0,1],[2,1]]]}",
        "{'possible':true,'fewest':1,'obstacles':[[0,1]],'disjoint':[[[0,1],[2,1]]]}",
        "{'possible':true,'fewest':1,'obstacles':[[1,1],[0,0]],'disjoint':[[[0,1],[2,1]]]}",
        "{'possible':true,'fewest':1,'obstacles':[[1,1]],'disjoint':[[[2,1],[0,1]]]}",
        "{'possible':true,'fewest':1,'obstacles':[[1,1]],'disjoint':[[[0,1],[1,2]]]}",
        "{'possible':false,'fewest':2,'obstacles':[],'disjoint':[[[0,1],[2,1]],[[1,0],[1,2]]]}",
        "{'possible':false,'fewest':1,'obstacles':[],'disjoint':[[[0,1],[2,1]]]}",
        "{'possible':false,'fewest':null,'adjacent':[[0,1],[2,1]]}"
      })
  void theCheckerRejectsWrongWitnesses(String line) {
    assertThrows(
        AssertionError.class, () -> check("3\nXTX\nTXS\nXSX\n", 1, line.replace('\'', '"') + "\n"));
  }

  @Test
  void exactText() {
    assertEquals(
        "{\"possible\":true,\"fewest\":1,\"obstacles\":[[0,1]],\"disjoint\":[[[0,2],[0,0]]]}\n",
        pipe("3 SXT XXX XXX", "surveil", "--json", "--obstacles", "1").answer());
    assertEquals(
        "{\"possible\":false,\"fewest\":null,\"adjacent\":[[1,0],[0,0]]}\n",
        pipe("2 SX TX", "surveil", "--json").answer());
  }
}
