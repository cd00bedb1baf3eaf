package solve.judge.process;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProcFilesTest {
  private static final String[] NAMES = {"self", "1", "300", "500", "501", "502", "32000", "32700"};

  @Test
  void aProcessFromBeforeTheIdsWrappedRoundIsNotNew() {
    assertEquals(List.of(501, 502), ProcFiles.idsBetween(500, 502, NAMES));
    assertEquals(List.of(), ProcFiles.idsBetween(500, 500, NAMES));
  }

  @Test
  void oneFromAfterTheyWrappedRoundIs() {
    assertEquals(List.of(32_700, 1, 300), ProcFiles.idsBetween(32_000, 300, NAMES));
  }
}
