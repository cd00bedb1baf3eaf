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

  /** Returns the arguments that name this solution on solve's command line. */
  List<String> arguments();

  /** Returns the arguments that name this solution, after --encoding if an encoding is given. */
  default List<String> arguments(Optional<Charset> encoding) {
    return Stream.concat(
            encoding.stream().flatMap(charset -> Stream.of("--encoding", charset.name())),
            arguments().stream())
        .toList();
  }

  /** Whether this is a source in a class submission, and so may use all of that student's files. */
  default boolean isInClass() {
    return false;
  }

  default String languageName() {
    return "";
  }

  /** Returns this solution's limits: the contest's, plus any allowance for its language. */
  default Limits allowance(Limits contest) {
    return contest;
  }

  /** Builds this solution in {@code scratch}. A source gets a driver if there is a referee. */
  Program build(BuildSettings settings, Scratch scratch)
      throws InterruptedException, CompileException;
}
