package solve.judge.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.input.InputException;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.process.Limits;
import solve.judge.process.Scratch;
import solve.view.Words;

/**
 * What the user wants judged: a source file, as a student would submit it, or a command.
 *
 * @param arguments what names it on solve's command line: the file, or {@code --} and the command
 * @param source null for a command
 */
public record Solution(String name, List<String> arguments, @Nullable SourceFile source) {

  public static Solution command(List<String> words) {
    List<String> arguments = Stream.concat(Stream.of("--"), words.stream()).toList();
    return new Solution(String.join(" ", words), arguments, null);
  }

  public static Solution of(String name, SourceFile source) {
    return new Solution(name, List.of(name.startsWith("-") ? "./" + name : name), source);
  }

  /** An existing source file. Anything else is refused. */
  public static Solution source(Path file, SourceFile.Scope scope) {
    Optional<Language> language = Language.of(file.toString());
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      throw new UsageException(
          file
              + " is a zip, not a source file: to mark a class, use solve judge PROBLEM --class "
              + Words.shellQuoted(file.toString()));
    }
    if (language.isEmpty()) {
      throw new UsageException(
          file + " is no source file (" + Language.allEndings() + "): name your program after --");
    }
    if (!Files.isRegularFile(file)) {
      throw new UsageException("cannot read " + file + ": no such file");
    }
    Path absolute = file.toAbsolutePath();
    return of(
        file.toString(),
        new SourceFile(absolute, language.get(), absolute.resolveSibling(""), scope));
  }

  public String languageName() {
    return source == null ? "" : source.language().title();
  }

  /** What it may use where the contest allows so much. */
  public Limits allowance(Limits contest) {
    return source == null ? contest : source.language().allowance().of(contest);
  }

  /** Makes it ready to run, in a folder of its own. A source with a referee gets a driver. */
  public Program build(Terms terms, Scratch scratch) throws InterruptedException, CompileException {
    if (source == null) {
      return new Program(
          new UserCommand(arguments.subList(1, arguments.size()), scratch), terms.limits());
    }
    if (!terms.problem().map(source.language()::isTakenBy).orElse(true)) {
      throw new InputException(
          terms.problem().get().name()
              + " takes no source in "
              + languageName()
              + ": see Languages in docs/your-program.md");
    }
    return SelfTest.guard(new Build(source, terms, scratch));
  }
}
