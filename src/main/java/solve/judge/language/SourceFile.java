package solve.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.process.Limits;
import solve.judge.process.Scratch;
import solve.view.Words;

/**
 * One file, as a student would submit it.
 *
 * @param folder where the other files that it may use are
 */
public record SourceFile(String name, Path file, Language language, Path folder, Scope scope)
    implements Solution {
  private static final int LARGEST = 8 << 20;

  /** A source that is named alone may lie in a home folder, so the search is cut short. */
  private static final int MOST_ENTRIES = 20_000;

  private static final int MOST_OTHERS = 1_000;
  private static final long LARGEST_OTHER = 1 << 20;

  /** PEP 263: in one of its first two lines, a Python source may name its own encoding. */
  private static final Pattern CODING_LINE =
      Pattern.compile("(?d)(.*\n)?[ \t\f]*#.*coding[:=][ \t]*[-\\w.]");

  /** Which other files a source may use. */
  public enum Scope {
    /** None, since they may be other students'. */
    ALONE,
    /** Those beside it and below it, unless they would hide a standard module. */
    BESIDE,
    /** All that she handed in. */
    SUBMISSION
  }

  /** An existing source file that the user has named. Anything else is refused. */
  public static SourceFile named(Path file, Scope scope) {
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
    return new SourceFile(
        file.toString(), absolute, language.get(), absolute.resolveSibling(""), scope);
  }

  @Override
  public List<String> arguments() {
    // In a class, the zip that she uploaded and Sakai's folder round it are no folders of hers.
    String own =
        isInClass()
            ? name.replaceFirst("(?is).*(\\.zip|^Submission attachment\\(s\\))/", "")
            : name;
    return List.of(own.startsWith("-") ? "./" + own : own);
  }

  @Override
  public boolean isInClass() {
    return scope == Scope.SUBMISSION;
  }

  @Override
  public String languageName() {
    return language.title();
  }

  @Override
  public Limits allowance(Limits contest) {
    return language.allowance().of(contest);
  }

  @Override
  public Program build(BuildSettings settings, Scratch scratch)
      throws InterruptedException, CompileException {
    return build(settings, scratch, Way.NEAREST, new Usage(), new ObjectCache());
  }

  /** Builds it in one way, and notes in {@code usage} which other files that took. */
  Program build(BuildSettings settings, Scratch scratch, Way way, Usage usage, ObjectCache objects)
      throws InterruptedException, CompileException {
    if (!settings.problem().map(language::isTakenBy).orElse(true)) {
      throw new InputException(
          settings.problem().get().name()
              + " takes no source in "
              + languageName()
              + ": see Languages in docs/your-program.md");
    }
    return SelfTest.guard(
        language, () -> new Build(this, settings, scratch, way, usage, objects).run());
  }

  /** A file's name, less a .txt that an editor or an upload form has put after its ending. */
  public static String properName(String name) {
    return name.replaceFirst("(?i)(\\.[^./]+)\\.txt$", "$1");
  }

  /** What the sources of one student have in common. */
  Path owner() {
    return isInClass() ? folder : file;
  }

  /** A file's proper path from the folder, with slashes. */
  String nameOf(Path any) {
    return properName(folder.relativize(any).toString().replace(File.separatorChar, '/'));
  }

  /** The other files that it may use, by their proper paths, the nearest first. */
  Map<String, Path> others(Predicate<String> isOfUse) {
    Map<String, Path> others = new LinkedHashMap<>();
    List<Path> all = scope == Scope.ALONE ? List.of() : OwnFiles.under(folder, MOST_ENTRIES);
    for (Path other : OwnFiles.nearestFirst(all, file.resolveSibling(""))) {
      String path = nameOf(other);
      if (others.size() < MOST_OTHERS
          && isOfUse.test(path)
          && !path.equals(nameOf(file))
          && Files.isRegularFile(other)
          && Files.isReadable(other)
          && other.toFile().length() <= LARGEST_OTHER) {
        others.putIfAbsent(path, other);
      }
    }
    return others;
  }

  static byte[] read(Path any) throws CompileException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(any)) {
      bytes = in.readNBytes(LARGEST + 1);
    } catch (IOException e) {
      throw new FileException("read " + any.getFileName(), e);
    }
    if (bytes.length > LARGEST) {
      throw new CompileException("the source is larger than " + (LARGEST >> 20) + " MiB", "");
    }
    return bytes;
  }

  /** Whether the interpreter decodes a file with these bytes by itself. */
  boolean namesItsEncoding(byte[] bytes) {
    return language.builder() == ScriptBuilder.PYTHON
        && CODING_LINE.matcher(new String(bytes, ISO_8859_1)).lookingAt();
  }
}
