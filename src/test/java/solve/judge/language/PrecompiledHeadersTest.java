package solve.judge.language;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import solve.judge.students.HandedIn;

/** A class shares one compiled header, and no student's verdict changes for it. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class PrecompiledHeadersTest extends HandedIn {
  private static final String INCLUDE = "#include <bits/stdc++.h>\n";

  private void handIn(String student, String head, String isRight) throws IOException {
    write(
        "class/" + student + ".cpp",
        head + "int main() { puts(" + isRight + " ? \"YES\" : \"NO\"); }\n");
  }

  @Test
  void eachSourceGetsWhatItAskedFor() throws IOException {
    // The compiled header is on the include path from its third user on.
    String look =
        "#if __has_include(<bits/stdc++.h.gch>)\n#define SHARED true\n#else\n#define SHARED false\n#endif\n";
    handIn("a", INCLUDE + look, "!SHARED");
    handIn("b", INCLUDE + look, "!SHARED");
    handIn("c", INCLUDE + INCLUDE + look, "SHARED && std::vector<int>(3).size() == 3");
    handIn(
        "d", "#define _GLIBCXX_DEBUG\n" + INCLUDE, "sizeof(std::vector<int>) > 3 * sizeof(void *)");
    handIn("e", "#define NDEBUG\n" + INCLUDE, "(assert(false), true)");
    handIn("f", "#pragma pack(1)\n" + INCLUDE, "sizeof(std::pair<char, int>) == 5");
    handIn("g", "#include <cstdio>\n", "std::vector<int>(3).size() == 3");
    assertEquals(
        "AC AC AC AC AC AC CE",
        marks("class", "--jobs", "1").stream()
            .map(row -> row.split("\\|")[3])
            .collect(Collectors.joining(" ")),
        run::toString);
  }
}
