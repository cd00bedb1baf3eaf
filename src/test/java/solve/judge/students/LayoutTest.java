package solve.judge.students;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.judge.process.Scratch;

/** Which entries are whose. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class LayoutTest extends HandedIn {
  @Test
  void blackboard() throws IOException {
    String first = "Lab_2_s_one_attempt_2026-03-02-09-30-00";
    String second = "Lab_2_s_one_attempt_2026-03-03-09-30-00";
    assertMarks(
        List.of("s_one||main.py|AC|100", "s_two||main.py|RE|0"),
        first + ".txt",
        "Name: Ana One (s_one)\r\n",
        first + "_main.py",
        WRONG,
        second + "_main.py",
        "import a_b",
        second + "_a_b.py",
        "import sys\nif sys.argv[0].endswith('main.py'): " + RIGHT,
        "Lab_2_s_two_attempt_2026-03-02-10-00-00_main.py",
        "import a_b",
        "Lab_2_s_two_attempt_2026-03-03-10-00-00_a_b.py",
        "");
    assertSaid("2 students, in the blackboard layout");
    assertTrue(
        read("marks.csv")
            .contains("attempt 2026-03-03-09-30-00 counts; other attempts: 2026-03-02-09-30-00"));
  }

  @Test
  void aLoneBlackboardNameIsNotCutShort() throws IOException {
    assertMarks(List.of("kim_a||a.py|AC|100"), "Lab_kim_a_attempt_2026-03-02-09-30-00_a.py", RIGHT);
  }

  @Test
  void brightspace() throws IOException {
    assertMarks(
        List.of("Ana - One|31|a.py|AC|100", "Ben|32|a - 2026.py|WA|0"),
        "31-7 - Ana - One - Mar 2, 2026 930 AM/a.py",
        WRONG,
        "31-7 - Ana - One - Mar 3, 2026 930 AM/a.py",
        RIGHT,
        "31-7 - Ana - One - Mar 4, 2026 930 AM/notes.pdf",
        "",
        "32-7 - Ben - 2 mars 2026 0930 - a - 2026.py",
        WRONG,
        "index.html",
        "");
  }

  @Test
  void theRarerFormsOfCanvas() throws IOException {
    assertMarks(
        List.of(
            "anon|0aB|main.py|AC|100",
            "anon|Zp|main.py|WA|0",
            "kim|12|main.py|AC|100",
            "team|1|main.py|AC|100"),
        "anon_0aB_91_main-1.py",
        "import word",
        "anon_0aB_92_word-0f8fad5b-d9cb-469f-a165-70867728950e.py",
        RIGHT,
        "LATE_anon_Zp_93_main.py",
        WRONG,
        "kim12_question_7_94_main.py",
        RIGHT,
        "team_1_501_95_main.py",
        "import word",
        "team_1_501_96_word.py",
        RIGHT);
  }

  @Test
  void moodlesDefaultGroup() throws IOException {
    assertMarks(
        List.of("Default group||a.py|AC|100"),
        "Default group_assignsubmission_file/a.py",
        RIGHT,
        "Default group_assignsubmission_onlinetext/onlinetext.html",
        "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lab_3_20260301_kim lab_3_20260302_lee lab_4_20260302_park",
        "lab_3_20260301_kim lab_3_20260301_lee hw_4_20260302_park",
        "2026_04_30_ana 2026_04_29_ben 2027_05_01_cy",
        "lab_03_1_kim lab_03_2_lee quiz_04_1_park"
      })
  void ordinaryNamesAreNotTakenForCanvas(String names) throws IOException {
    for (String name : names.split(" ")) {
      write("class/" + name + ".py", WRONG);
    }
    assertEquals(3, marks("class").size());
    assertSaid("--layout canvas");
    assertEquals(2, marks("class", "--layout", "canvas").size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"class/hw/unzipped/", "class/hw.zip"})
  void aDownloadInsideItsWrapperIsTheClass(String wrapper) throws IOException {
    write("class/notes.txt", "");
    if (wrapper.endsWith(".zip")) {
      Files.write(folder.resolve(wrapper), zip("a_1_91_m.py", RIGHT, "b_2_92_m.py", WRONG));
    } else {
      write(wrapper + "a_1_91_m.py", RIGHT);
      write(wrapper + "b_2_92_m.py", WRONG);
    }
    assertEquals(List.of("a|1|m.py|AC|100", "b|2|m.py|WA|0"), marks("class"));
    write("class/late.py", WRONG);
    assertEquals("hw|||NJ|", marks("class").get(0));
  }

  @Test
  void aLoneFolderThatIsNoDownloadIsOneStudent() throws IOException {
    write("class/all/a/m.py", WRONG);
    write("class/all/b/m.py", WRONG);
    assertEquals(List.of("all||a/m.py|WA|0"), marks("class"));
    assertSaid("--class " + folder + "/class/all");
  }

  /** The second byte of the first letter of both names is a backslash. */
  @ParameterizedTest
  @ValueSource(strings = {".py", "/m.py", "\\m.py"})
  void namesInBig5StayApart(String rest) throws IOException {
    Files.write(
        folder.resolve("class.zip"),
        zip(Charset.forName("Big5"), "許大" + rest, RIGHT, "許小" + rest, WRONG));
    assertEquals(2, marks("class.zip").size());
    assertSaid("--encoding");
    assertEquals(
        List.of("許大", "許小"),
        marks("class.zip", "--encoding", "Big5").stream().map(row -> row.substring(0, 2)).toList());
  }

  /** Each file holds its owner's name, so a row must hold all the files of just one owner. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{name}_{id}_assignsubmission_file/{file}",
        "{name}_{id}_assignsubmission_file_{file}",
        "{name}{id}_LATE_{id}_{number}_{file}",
        "anon_{id}x_{number}_{file}",
        "Lab_1_{name}_{id}_attempt_2026-03-0{digit}-09-30-00_{file}",
        "{id}-77 - {name} - Mar {digit}, 2026 930 AM/{file}",
        "lab_{digit}_2026030{digit}_{name}{id}/{file}",
        "lab_{digit}_2026030{digit}_{name}{id}.py",
        "2026_1{digit}_2{digit}_{name}{id}.py",
        "{name}_0{digit}_{digit}_{id}.py"
      })
  void noRowDependsOnAnotherStudentsFiles(String form) throws IOException {
    List<String> names = List.of("kim", "lee", "a_1", "de la cruz", "김", "o'neil");
    List<String> files = List.of("main.py", "18428_2_a.py", "2026_03_01_b.py");
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      List<Object> zipped = new ArrayList<>();
      Map<String, Integer> counts = new TreeMap<>();
      for (int id = 100, last = 101 + random.nextInt(6); id <= last; id++) {
        String entry =
            form.replace("{name}", names.get(random.nextInt(names.size())))
                .replace("{id}", "" + id);
        entry =
            entry
                .replaceFirst("\\{digit}", "" + (1 + random.nextInt(2)))
                .replace("{digit}", "" + (1 + random.nextInt(2)));
        counts.put("" + id, form.contains("{file}") ? 1 + random.nextInt(3) : 1);
        for (String file : files.subList(0, counts.get("" + id))) {
          zipped.addAll(
              List.of(
                  entry.replace("{file}", file).replace("{number}", "9" + zipped.size()), "" + id));
        }
      }
      Path path = Files.write(folder.resolve("class.zip"), zip(UTF_8, zipped.toArray()));
      List<String> expected = new ArrayList<>();
      counts.forEach((id, count) -> expected.add(id.repeat(count)));
      assertEquals(expected, ownersByRow(path), "seed " + seed + ": " + zipped);
    }
  }

  private static List<String> ownersByRow(Path path) {
    List<String> rows = new ArrayList<>();
    try (Roster roster =
        new Roster(path, List.of(), Optional.empty(), Optional.empty(), notice -> {})) {
      for (Student student : roster.students) {
        try (Scratch scratch = new Scratch()) {
          rows.add(
              student.attempts().stream()
                  .flatMap(
                      attempt ->
                          student
                              .unpack(
                                  attempt,
                                  scratch,
                                  Starter.of(List.of(), Optional.empty()),
                                  any -> false)
                              .files()
                              .stream()
                              .sorted())
                  .map(scratch::head)
                  .collect(Collectors.joining()));
        }
      }
    }
    return rows.stream().sorted().toList();
  }
}
