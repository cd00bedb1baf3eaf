package solve.judge.students;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names are only compared here, since opening a device's name would open the device. */
class FileNamesTest {
  @ParameterizedTest
  @CsvSource({
    "old 10:30/a?.py, old 10_30/a_.py",
    "aux/Con.tar.py, aux_/Con_.tar.py",
    "LPT1 .c, LPT1_ .c",
    "dots./console.c, dots_/console.c",
    "com10/auxiliary.h, com10/auxiliary.h"
  })
  void aPathBecomesOneThatWindowsTakes(String path, String portable) {
    assertEquals(portable, FileNames.portablePath(path));
  }
}
