package solve.bench;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Times juggernaut's branch and cut. Fields are 1,000 wide. */
final class Searches {
  private static final long SEED = Benchmark.SEED;

  private Searches() {}

  static Map<String, String> fields(List<String> families, int legions, int seeds) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String family : families) {
      for (long seed = SEED; seed < SEED + seeds; seed++) {
        fields.put(
            family + " " + legions + ", seed " + seed,
            GridInputs.field(family, 1_000, legions, seed));
      }
    }
    return fields;
  }

  static void usual(int legions, int seeds) throws IOException {
    alone(legions + " legions", fields(GridInputs.FIELD_FAMILIES, legions, seeds));
  }

  static void row() throws IOException {
    Map<String, String> fields = new LinkedHashMap<>();
    for (long seed = SEED; seed < SEED + 3; seed++) {
      fields.put("row 1000, seed " + seed, GridInputs.row(1_000, seed));
    }
    alone("legions in one line", fields);
  }

  static void clusters() throws IOException {
    Map<String, String> fields = fields(List.of("clustered"), 700, 3);
    fields.putAll(fields(List.of("clustered"), 1_000, 3));
    alone("large clusters", fields);
  }

  static void ties() throws IOException {
    Map<String, String> fields = new LinkedHashMap<>();
    for (long seed = SEED; seed < SEED + 2; seed++) {
      fields.put("streets 4 7, seed " + seed, GridInputs.streets(4, 7, seed));
      for (int size : List.of(29, 31, 33, 35)) {
        fields.put("spokes " + size + ", seed " + seed, GridInputs.spokes(size, seed));
      }
    }
    alone("legions in rows", fields);
  }

  private static void alone(String title, Map<String, String> fields) throws IOException {
    Table table = new Table("juggernaut, " + title, "No peer");
    for (Map.Entry<String, String> field : fields.entrySet()) {
      table.addEnding(
          field.getKey(), Run.of("./solve juggernaut", Benchmark.save(field.getValue())), 3);
    }
  }
}
