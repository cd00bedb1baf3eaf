package solve.judge.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.input.UsageException;

/** The operating system that solve runs on, and what a program sees of it. */
public enum Host {
  LINUX,
  MACOS,
  WINDOWS,
  OTHER;

  public static final Host THIS = named(System.getProperty("os.name"));

  /**
   * Matches the environment variables that are passed on: those that locate tools, their version
   * managers and their libraries. Any other might change a mark.
   */
  private static final Pattern PASSED_ON =
      Pattern.compile(
          "(?i)PATH|HOME|(DY)?LD_(FALLBACK_)?LIBRARY_PATH|LIBRARY_PATH|COMPILER_PATH|GCC_EXEC_PREFIX|CPATH|C(PLUS)?_INCLUDE_PATH"
              + "|SDKROOT|DEVELOPER_DIR|KOTLIN_HOME|PYTHON(HOME|PATH|USERBASE)|VIRTUAL_ENV|NODE_PATH"
              + "|(CONDA|PYENV|ASDF|MISE|NODENV|NVM|VOLTA|NIX|CCACHE|XDG)_\\w+"
              + "|SystemRoot|SystemDrive|windir|ComSpec|PATHEXT|USERPROFILE|(LOCAL)?APPDATA|ProgramData|ProgramFiles.*");

  private static boolean isLoaded;

  private static Host named(String name) {
    if (name.startsWith("Windows")) {
      return WINDOWS;
    }
    return name.equals("Linux") ? LINUX : name.startsWith("Mac") ? MACOS : OTHER;
  }

  /** Returns the hard limit on a stack's size, in bytes. On macOS that limit is fixed. */
  public static long mostStack() {
    return Kept.MOST_STACK;
  }

  /** Returns the environment for a compiler or a built program, which is alike for every coach. */
  Map<String, String> cleanEnvironment(Path temporary) {
    Map<String, String> environment = new HashMap<>(Kept.VARIABLES);
    Stream.of("TMPDIR", "TMP", "TEMP").forEach(name -> environment.put(name, temporary.toString()));
    environment.put("LC_ALL", this == MACOS ? "en_US.UTF-8" : "C.UTF-8");
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("PYTHONUTF8", "1");
    environment.put("PYTHONHASHSEED", "0"); // A set of strings has one order on every run.
    return environment;
  }

  /** Holds the stack limit and the variables to pass on, computed only when a program is run. */
  private static final class Kept {
    static final long MOST_STACK =
        THIS == MACOS ? 65_520L << 10 : ProcFiles.limit("self", "stack size", 2);
    static final Map<String, String> VARIABLES =
        System.getenv().entrySet().stream()
            .filter(variable -> PASSED_ON.matcher(variable.getKey()).matches())
            .collect(Collectors.toMap(Map.Entry::getKey, Kept::fromAnyFolder));

    /** Returns a variable's value, with a search path made absolute, as tools start elsewhere. */
    private static String fromAnyFolder(Map.Entry<String, String> variable) {
      if (!variable.getKey().endsWith("PATH")) {
        return variable.getValue();
      }
      return Stream.of(variable.getValue().split(File.pathSeparator))
          .map(place -> place.isEmpty() ? place : new File(place).getAbsolutePath())
          .collect(Collectors.joining(File.pathSeparator));
    }
  }

  /** Returns the user's environment, with the locale that solve's launcher changed restored. */
  static Map<String, String> usersEnvironment() {
    Map<String, String> environment = new HashMap<>(System.getenv());
    String locale = System.getProperty("solve.callerLocale");
    if (locale != null) {
      environment.compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
    }
    return environment;
  }

  /** Returns the executable that a name stands for. On Windows it may be a batch file (kotlinc). */
  public Optional<String> find(String name) {
    boolean isBare = new File(name).getParent() == null;
    return Stream.of(
            (isBare ? Objects.toString(System.getenv("PATH"), "") : "")
                .split(File.pathSeparator, -1))
        .map(folder -> folder.isEmpty() ? name : folder + File.separator + name)
        .flatMap(
            path ->
                this == WINDOWS
                    ? Stream.of(path + ".exe", path + ".bat", path + ".cmd")
                    : Stream.of(path))
        .filter(path -> new File(path).isFile() && new File(path).canExecute())
        .findFirst();
  }

  /**
   * Starts a program. A failure to start shows as a {@link NotStartedException}, or later in {@link
   * Child.Ending#hasStarted}.
   */
  Child start(Child.Launch launch) throws IOException {
    try {
      loadNativePart();
      // On macOS a failed start would pass for a crash, so the file is looked at first.
      if (this == MACOS && find(launch.command().get(0)).isEmpty()) {
        throw new NotStartedException("it is missing, or may not be run");
      }
      return switch (Platform.is64Bit() ? this : OTHER) {
        case LINUX -> LinuxChild.start(launch);
        case MACOS -> new MacChild(launch);
        case WINDOWS -> new WindowsChild(launch);
        case OTHER ->
            throw new UnsatisfiedLinkError(
                "it runs programs only with a 64-bit Java on Linux, macOS and Windows");
      };
    } catch (LinkageError e) {
      throw new UsageException(
          "cannot measure programs here, since solve's native part does not load. If programs may not be run in the temporary folder, name another in TMPDIR. The cause: "
              + e.getMessage());
    }
  }

  /**
   * Loads JNA's native library from a folder that is then deleted. Windows would not allow the
   * deletion, so there this does nothing.
   */
  private static synchronized void loadNativePart() {
    if (!isLoaded && THIS != WINDOWS) {
      try (Scratch scratch = new Scratch()) {
        System.setProperty("jna.tmpdir", scratch.folder.toString());
        Native.getLastError();
        isLoaded = true;
      }
    }
  }
}
