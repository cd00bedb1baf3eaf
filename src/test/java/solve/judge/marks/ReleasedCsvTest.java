package solve.judge.marks;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Command;
import solve.judge.CaseFolder;

/** The marks as 1.1.0 wrote them, byte for byte, and then the record. */
@EnabledOnOs(OS.LINUX)
class ReleasedCsvTest extends CaseFolder {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          surveil    | hidden    | YES | ''                                   | AC,100
          juggernaut | reachable | 3   | ''                                   | WA,0
          cops       | star      | OK  | ,subtask1,subtask2,subtask3,subtask4 | AC,86,16,0,30,40
          """)
  void theColumnsStayAndAnOldFileIsReplaced(
      String problem, String sample, String output, String subtasks, String marks)
      throws IOException {
    String header = "\ufeffsolution,language,verdict,score" + subtasks + "\r\n";
    Path csv = write("marks.csv", header + "old.py,Python,CE,0\r\n");
    String cases = "samples/" + problem + "/statement-" + sample + ".in";
    Command.solve("judge", problem, "--cases", cases, "--csv", csv + "", "--", "echo", output);
    String start = header.replace("\r", ",judged\r") + "echo " + output + ",," + marks + ",";
    assertTrue(Files.readString(csv).startsWith(start), Files.readString(csv));
  }
}
