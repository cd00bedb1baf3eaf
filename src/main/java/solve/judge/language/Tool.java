package solve.judge.language;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A compiler or an interpreter.
 *
 * @param variable the environment variable that may name a replacement, with a wrapper and options
 */
record Tool(String name, String variable) {
  /** Matches a compiler option that the user may override, and captures which setting it sets. */
  private static final Pattern SETTING =
      Pattern.compile("-(O|std).*|-[DU](\\w+).*|-f(?:un)?(signed-char)");

  boolean isNamedByUser() {
    return !System.getenv().getOrDefault(variable, "").isBlank();
  }

  /** Returns the command that starts this tool, with absolute paths that work from any folder. */
  List<String> words() {
    String given = System.getenv().getOrDefault(variable, "").strip();
    if (given.isEmpty()) {
      return List.of(name);
    }
    return (new File(given).isFile() ? Stream.of(given) : Stream.of(given.split("\\s+")))
        .map(
            word ->
                new File(word).getParent() != null && new File(word).exists()
                    ? new File(word).getAbsolutePath()
                    : word)
        .toList();
  }

  /** Returns this tool's command with the arguments, less options that the user's variable sets. */
  List<String> command(List<String> arguments) {
    List<String> command = new ArrayList<>(words());
    List<String> set = command.stream().map(Tool::setting).toList();
    arguments.stream()
        .filter(word -> setting(word).isEmpty() || !set.contains(setting(word)))
        .forEach(command::add);
    return command;
  }

  List<String> command(String... arguments) {
    return command(List.of(arguments));
  }

  private static String setting(String option) {
    Matcher setting = SETTING.matcher(option);
    return setting.matches() ? setting.replaceFirst("$1$2$3") : "";
  }
}
