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
 * One source file, as a student would submit it.
 *
 * @param folder the folder of the other files that the source may use
 */
public record SourceFile(String name, Path file, Language language, Path folder, Scope scope)
    implements Solution {
  private static final int LARGEST = 8 << 20;

  /** The most folder entries to search for other files, since a source may lie in a home folder. */
  private static final int MOST_ENTRIES = 20_000;

  static final int MOST_OTHERS = 1_000;
  private static final long LARGEST_OTHER = 1 << 20;

  /** Matches the encoding declaration in one of a Python source's first two lines (PEP 263). */
  private static final Pattern CODING_LINE =
      Pattern.compile("(?d)(.*\n)?[ \t\f]*#.*coding[:=][ \t]*[-\\w.]");

  /** Which other files a source may use. */
  public enum Scope {
    /** No other files, since they may be other students'. */
    ALONE,
    /** The files beside and below the source, unless they would hide a standard module. */
    BESIDE,
    /** All the files that the student handed in. */
    SUBMISSION
  }

  /** Returns the source that the user named, or throws a usage error if it is no source file. */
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
    // In a class, the uploaded zip and Sakai's folder round it are not the student's own folders.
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

  /** Builds this source in one way, and records in {@code usage} which other files were used. */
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
        language,
        way.equals(Way.NEAREST),
        () -> new Build(this, settings, scratch, way, usage, objects).run());
  }

  /** Returns a file's name, less a .txt that an editor or upload form put after its extension. */
  public static String properName(String name) {
    return name.replaceFirst("(?i)(\\.[^./]+)\\.txt$", "$1");
  }

  /** Returns a key for the student: the submission's folder, or outside a class the file itself. */
  Path owner() {
    return isInClass() ? folder : file;
  }

  /** Returns a file's path from {@link #folder}, with slashes and without an appended .txt. */
  String nameOf(Path any) {
    return properName(folder.relativize(any).toString().replace(File.separatorChar, '/'));
  }

  /** Returns the other files that this source may use, by {@link #nameOf}, the nearest first. */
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

  /** Whether the file is a Python source that declares its encoding, and so needs no decoding. */
  boolean namesItsEncoding(byte[] bytes) {
    return language.builder() == ScriptBuilder.PYTHON
        && CODING_LINE.matcher(new String(bytes, ISO_8859_1)).lookingAt();
  }
}
