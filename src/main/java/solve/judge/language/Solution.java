package solve.judge.language;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solve.judge.Program;
import solve.judge.process.Limits;
import solve.judge.process.Scratch;

/** What the user wants judged: a source file, as a student would submit it, or a command. */
public sealed interface Solution permits SourceFile, UserCommand {
  String name();

  /** What names it on solve's command line. */
  List<String> arguments();

  /** Returns the same, after the option that names the encoding of its sources, if there is one. */
  default List<String> arguments(Optional<Charset> encoding) {
    return Stream.concat(
            encoding.stream().flatMap(charset -> Stream.of("--encoding", charset.name())),
            arguments().stream())
        .toList();
  }

  /** Whether it is one of a student's sources, and may use all that she handed in. */
  default boolean isInClass() {
    return false;
  }

  default String languageName() {
    return "";
  }

  /** What it may use where the contest allows so much. */
  default Limits allowance(Limits contest) {
    return contest;
  }

  /** Makes it ready to run, in a folder of its own. A source with a referee gets a driver. */
  Program build(BuildSettings settings, Scratch scratch)
      throws InterruptedException, CompileException;
}
