package solve.judge.language;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.input.FileException;

/** Finds the class to start among a Java source's compiled classes, without initialising any. */
final class JavaEntry {
  private static final String DRIVER = "solve.driver.SolveDriver";

  /** The first Java release in which main may be non-public, non-static and parameterless. */
  private static final int INSTANCE_MAIN_RELEASE = 25;

  private JavaEntry() {}

  /** Returns the class to start and its arguments. */
  static List<String> of(Build build, Path folder, List<String> names) throws CompileException {
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      List<Class<?>> classes = new ArrayList<>();
      for (String name : names) {
        classes.add(Class.forName(name, false, loader));
      }
      classes.sort(preference(String.valueOf(build.file().getFileName())));
      return build.settings.referee().isPresent()
          ? underDriver(build, classes)
          : ofMain(build, classes);
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      throw new CompileException("Java cannot load its classes: " + e.getMessage(), "");
    } catch (IOException e) {
      throw new FileException("read the compiled classes", e);
    }
  }

  /** Orders the classes: top-level first, then public, then the file's namesake, then Main. */
  private static Comparator<Class<?>> preference(String fileName) {
    return Comparator.<Class<?>, Boolean>comparing(type -> type.getEnclosingClass() != null)
        .thenComparing(type -> !Modifier.isPublic(type.getModifiers()))
        .thenComparing(type -> !fileName.startsWith(type.getSimpleName() + "."))
        .thenComparing(type -> !type.getSimpleName().equals("Main"))
        .thenComparing(Class::getName);
  }

  private static List<String> ofMain(Build build, List<Class<?>> classes) throws CompileException {
    String entry =
        classes.stream()
            .filter(JavaEntry::canStart)
            .findFirst()
            .orElseThrow(() -> build.lacking(build.entryPoints(), Stream.empty(), false))
            .getName();
    if (!entry.equals("Main")
        && build.settings.problem().filter(any -> any.contest().isOnBaekjoon()).isPresent()) {
      build.remarks.add(
          "Baekjoon would refuse it: it starts a class named Main in no package, not " + entry);
    }
    return List.of(entry);
  }

  private static List<String> underDriver(Build build, List<Class<?>> classes)
      throws CompileException {
    boolean hasMain = classes.stream().anyMatch(JavaEntry::canStart);
    Optional<Class<?>> entry =
        classes.stream().min(Comparator.comparing(type -> missingFrom(type, build).size()));
    List<String> missing = entry.map(type -> missingFrom(type, build)).orElse(build.entryPoints());
    if (!missing.isEmpty()) {
      Stream<Method> methods =
          classes.stream().flatMap(type -> Stream.of(type.getDeclaredMethods()));
      throw build.lacking(
          missing,
          methods.filter(one -> one.getParameterCount() > 0).map(Method::getName),
          hasMain);
    }
    if (hasMain) {
      build.remarkOnOwnMain();
    }
    return List.of(DRIVER, entry.orElseThrow().getName());
  }

  /** Returns the entry points that the driver could not call in a class. */
  private static List<String> missingFrom(Class<?> type, Build build) {
    return build.entryPoints().stream()
        .filter(
            name ->
                methods(type, name)
                    .noneMatch(method -> canCall(type, method) && fits(method, build.formOf(name))))
        .toList();
  }

  private static boolean fits(Method method, String form) {
    String parameters =
        Stream.of(method.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(Collectors.joining(", ", "(", ")"));
    return method.getReturnType() != void.class
        && form.replaceAll(" \\w+(?=[,)])", "").endsWith(parameters);
  }

  /** Whether the class has a main method that this JVM would start. */
  private static boolean canStart(Class<?> type) {
    return methods(type, "main")
        .filter(main -> main.getReturnType() == void.class)
        .anyMatch(
            main -> {
              int modifiers = main.getModifiers();
              boolean takesWords =
                  Arrays.equals(main.getParameterTypes(), new Class<?>[] {String[].class});
              return Runtime.version().feature() < INSTANCE_MAIN_RELEASE
                  ? takesWords && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers)
                  : (takesWords || main.getParameterCount() == 0)
                      && !Modifier.isPrivate(modifiers)
                      && canCall(type, main);
            });
  }

  /** Whether the method is static, or the class is concrete and so can have an instance. */
  private static boolean canCall(Class<?> type, Method method) {
    return Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(type.getModifiers());
  }

  /** Returns the class's methods of this name, both declared and inherited. */
  private static Stream<Method> methods(Class<?> type, String name) {
    Stream<Method> declared =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .flatMap(ancestor -> Stream.of(ancestor.getDeclaredMethods()));
    return Stream.concat(declared, Stream.of(type.getMethods()))
        .filter(method -> method.getName().equals(name));
  }
}
