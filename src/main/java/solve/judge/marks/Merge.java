package solve.judge.marks;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A three-way merge of a run's rows into a sheet, with each row's record as the base. It is a pure
 * function: the old sheet is not changed.
 *
 * @param changes what the coach should be told, by the student that it is about
 */
record Merge(Sheet sheet, Map<String, List<String>> changes) {
  static Merge of(Sheet old, Columns columns, Collection<Row> rows) {
    Sheet sheet = old.copy();
    columns.all().forEach(sheet::addColumn);
    Migration.addRecords(sheet, columns, rows);
    Map<String, Sheet.Line> lines = new HashMap<>();
    for (Sheet.Line line : sheet.rows()) {
      line.judged().ifPresent(judged -> lines.put(judged.owner(), line));
    }
    Map<String, List<String>> changes = new LinkedHashMap<>();
    for (Row row : rows) {
      String owner = Judged.ownerOf(row.name(), row.id());
      Sheet.Line line = lines.computeIfAbsent(owner, any -> sheet.addRow());
      List<String> told = new RowMerge(line, columns, row).apply();
      if (!told.isEmpty()) {
        changes.put(row.title(), told);
      }
    }
    return new Merge(sheet, changes);
  }
}
