package solve.judge.students;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import solve.Command;
import solve.judge.CaseFolder;

/** Writes a class as it is handed in, and marks it. The right answer to the one case is YES. */
public abstract class HandedIn extends CaseFolder {
  protected static final String RIGHT = "print('YES')";
  protected static final String WRONG = "print('NO')";
  protected static final String CASE = "samples/surveil/statement-hidden.in";

  protected Command run = Command.answered("");

  /** Takes names and contents in turn. */
  static byte[] zip(Charset names, Object... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (int at = 0; at < files.length; at += 2) {
        zip.putNextEntry(new ZipEntry((String) files[at]));
        zip.write(
            files[at + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) files[at + 1]);
      }
    }
    return bytes.toByteArray();
  }

  static byte[] zip(String first, Object... rest) throws IOException {
    return zip(UTF_8, Stream.concat(Stream.of(first), Stream.of(rest)).toArray());
  }

  /** Runs judge on a class, with marks.csv and feedback. An @ stands for the test's folder. */
  protected Command judge(String problems, String path, String... more) {
    List<String> args = new ArrayList<>(List.of("judge", problems, "--class", "@" + path));
    args.addAll(List.of(more));
    Map.of("--cases", CASE, "--csv", "@marks.csv", "--feedback", "@feedback")
        .forEach(
            (option, usual) ->
                args.addAll(args.contains(option) ? List.of() : List.of(option, usual)));
    run =
        Command.solve(
            args.stream().map(arg -> arg.replace("@", folder + "/")).toArray(String[]::new));
    return run;
  }

  /** Each row's student, id, solution, verdict and score. */
  protected List<String> marks(String path, String... more) throws IOException {
    judge("surveil", path, more);
    int named = List.of(more).indexOf("--csv");
    return rows(folder.resolve(named < 0 ? "marks.csv" : more[named + 1])).stream()
        .skip(1)
        .map(row -> String.join("|", row.get(0), row.get(1), row.get(2), row.get(4), row.get(5)))
        .toList();
  }

  protected static List<List<String>> rows(Path file) throws IOException {
    try (CsvReader<CsvRecord> csv = CsvReader.builder().ofCsvRecord(file)) {
      return csv.stream().map(CsvRecord::getFields).toList();
    }
  }

  /** The class is marked as a folder, as a zip, and as a zip of that folder. */
  void assertMarks(List<String> expected, Object... files) throws IOException {
    Object[] wrapped = files.clone();
    for (int at = 0; at < files.length; at += 2) {
      Files.write(
          write("class/" + files[at], ""),
          files[at + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) files[at + 1]);
      wrapped[at] = "download/" + files[at];
    }
    Files.write(folder.resolve("flat.zip"), zip(UTF_8, files));
    Files.write(folder.resolve("wrapped.zip"), zip(UTF_8, wrapped));
    for (String path : List.of("flat.zip", "wrapped.zip", "class")) {
      assertEquals(expected, marks(path), () -> path + "\n" + run);
      assertEquals(expected.size(), folder.resolve("feedback").toFile().list().length);
    }
  }

  protected String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  /** The text of a CSV, less the records at the ends of its lines. */
  protected String withoutRecords(String name) throws IOException {
    return read(name)
        .replaceAll(
            "(?m)[,;\t](judged|\"[^\"\n]*: [^\"\n]*\"|[^,;\t\n]*: \\w+ \\w+(, \\w+ \\w+)*)$", "");
  }

  protected String report(String name) throws IOException {
    return read("feedback/" + name + ".txt");
  }

  protected void assertSaid(String notice) {
    assertTrue(run.err().contains(notice), run::toString);
  }

  protected void edit(String name, String from, String to) throws IOException {
    assertTrue(read(name).contains(from), read(name));
    write(name, read(name).replace(from, to));
  }

  /** An update for surveil must print no row, name the cause, and leave marks.csv as it is. */
  protected void assertUpdateIsRefused(String path, String cause) throws IOException {
    String old = read("marks.csv");
    judge("surveil", path, "--update");
    assertEquals(new Command(2, "", run.err()), run);
    assertSaid(cause);
    assertEquals(old, read("marks.csv"));
  }
}
