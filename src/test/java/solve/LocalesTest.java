package solve;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import solve.Samples.Sample;

/** Turkish has its own I, German its own decimal point, and Arabic and Thai their own digits. */
class LocalesTest {
  private static List<Command> aBitOfEverything() throws IOException {
    List<Command> runs = new ArrayList<>();
    for (Sample sample : Samples.all()) {
      for (String view :
          List.of(
              "-", "--explain", "--json", sample.problem().equals("cops") ? "--dot" : "--svg")) {
        runs.add(
            Command.pipe(
                "INPUT I\n" + sample.input().toLowerCase(Locale.ROOT), sample.problem(), view));
      }
    }
    runs.add(Command.pipe("1 2", "juggernaut", "--time-limit", "1.5"));
    runs.add(Command.pipe("1 0", "cops", "--format", "matrix"));
    runs.add(Command.pipe("1 \u0130", "surveil"));
    runs.add(Command.solve("gen", "juggernaut", "--shape", "ties"));
    Command check = Command.solve("check");
    runs.add(new Command(check.status(), check.out().replaceAll(" +[0-9]+ ms", ""), check.err()));
    return runs;
  }

  @Test
  void nothingDependsOnTheLocale() throws IOException {
    Locale usual = Locale.getDefault();
    List<Command> expected = aBitOfEverything();
    try {
      for (String tag : List.of("tr-TR", "de-DE", "ar-EG", "th-TH-u-nu-thai", "ko-KR")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertEquals(expected, aBitOfEverything(), tag);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }
}
