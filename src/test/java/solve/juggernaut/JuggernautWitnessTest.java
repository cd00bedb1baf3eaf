package solve.juggernaut;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.pipe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Effort;
import solve.Json;
import solve.Samples;

/** Replays what --json and --svg claim, cell by cell, using nothing of the solver. */
class JuggernautWitnessTest {
  private static List<Cell> cells(int[] numbers) {
    List<Cell> cells = new ArrayList<>();
    for (int at = 0; at < numbers.length; at += 2) {
      cells.add(new Cell(numbers[at], numbers[at + 1]));
    }
    return cells;
  }

  private static int walk(Field field, Cell from, Cell to) {
    return Fields.walk(Field.of(field.size(), from, List.of(to)));
  }

  private static void check(Field field, String line) {
    Json json = Json.parse(line);
    String label = Fields.text(field) + line;
    assertEquals(List.of(field.start()), cells(json.numbers("start")), label);
    if (!json.is("reachable")) {
      json.assertKeys("reachable", "start", "unreachable");
      List<Cell> lost =
          field.legions().stream()
              .filter(legion -> walk(field, field.start(), legion) < 0)
              .toList();
      assertEquals(lost, cells(json.numbers("unreachable")), label);
      assertFalse(lost.isEmpty(), label);
      return;
    }
    json.assertKeys("reachable", "seconds", "start", "route");
    List<Cell> route = cells(json.numbers("route"));
    assertEquals(field.legions().size(), route.size(), label);
    assertEquals(Set.copyOf(field.legions()), Set.copyOf(route), label);
    int seconds = 0;
    for (int leg = 0; leg < route.size(); leg++) {
      seconds += walk(field, leg == 0 ? field.start() : route.get(leg - 1), route.get(leg));
    }
    assertEquals(seconds, json.number("seconds"), label);
    assertEquals(Fields.walk(field), seconds, label);
  }

  @Test
  void everyWitnessHolds() {
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(300); run++) {
      Field field = Fields.small(random);
      check(field, pipe(Fields.text(field), "juggernaut", "--json").answer());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'reachable':true,'seconds':2,'start':[0,1],'route':[[2,3],[3,2]]}",
        "{'reachable':true,'seconds':4,'start':[0,1],'route':[[3,2],[2,3]]}",
        "{'reachable':true,'seconds':3,'start':[0,1],'route':[[3,2]]}",
        "{'reachable':true,'seconds':3,'start':[0,1],'route':[[2,3],[3,4]]}",
        "{'reachable':true,'seconds':3,'start':[1,0],'route':[[2,3],[3,2]]}",
        "{'reachable':false,'start':[0,1],'unreachable':[[3,2]]}",
        "{'reachable':false,'start':[0,1],'unreachable':[]}"
      })
  void theCheckerRejectsWrongWitnesses(String line) {
    Field field = Field.of(5, new Cell(0, 1), List.of(new Cell(2, 3), new Cell(3, 2)));
    assertThrows(AssertionError.class, () -> check(field, line.replace('\'', '"') + "\n"));
  }

  @Test
  void exactText() {
    assertEquals(
        "{\"reachable\":true,\"seconds\":3,\"start\":[0,1],\"route\":[[2,3],[3,2]]}\n",
        pipe(Samples.read("samples/juggernaut/statement-reachable.in"), "juggernaut", "--json")
            .answer());
    assertEquals(
        "{\"reachable\":false,\"start\":[0,1],\"unreachable\":[[4,2]]}\n",
        pipe(Samples.read("samples/juggernaut/statement-unreachable.in"), "juggernaut", "--json")
            .answer());
  }

  @Test
  void thePictureShowsRealDiagonalStepsInsideTheField() {
    Random random = new Random(2);
    for (int run = 0; run < Effort.runs(300); run++) {
      Field field = Fields.scattered(3 + random.nextInt(9), 1 + random.nextInt(4), random);
      String svg = pipe(Fields.text(field), "juggernaut", "--svg").answer();
      Matcher route = Pattern.compile("d=\"(M[^\"]*L[^\"]*)\"").matcher(svg);
      assertTrue(route.find(), svg);
      Cell at = field.start();
      Set<Cell> visited = new HashSet<>();
      int seconds = 0;
      for (Matcher step = Pattern.compile("[ML](-?\\d+) (-?\\d+)").matcher(route.group(1));
          step.find(); ) {
        Cell to = new Cell(Integer.parseInt(step.group(2)), Integer.parseInt(step.group(1)));
        assertEquals(Math.abs(to.row() - at.row()), Math.abs(to.column() - at.column()), svg);
        assertTrue(
            Math.min(to.row(), to.column()) >= 0 && Math.max(to.row(), to.column()) < field.size(),
            svg);
        seconds += Math.abs(to.row() - at.row());
        visited.add(to);
        at = to;
      }
      assertTrue(visited.containsAll(field.legions()), svg);
      assertEquals(Fields.walk(field), seconds, svg);
    }
  }
}
