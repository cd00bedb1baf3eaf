package solve;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever a release has made public stays. One list holds the members of every release. */
class ReleasedLibraryTest {
  private static final Pattern EXPORTED =
      Pattern.compile(".*/solve/(cops|format|juggernaut|surveil)/[^/-]+");

  /** A line for a type and for each of its supertypes and public members. */
  static Stream<String> surface(Class<?> type) {
    String kind =
        type.isInterface()
            ? "interface"
            : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class";
    return Stream.of(
            Stream.of("type " + kind + " " + type.getName())
                .filter(line -> Modifier.isPublic(type.getModifiers())),
            Stream.of(type.getInterfaces())
                .filter(parent -> Modifier.isPublic(parent.getModifiers()))
                .map(parent -> type.getName() + " is " + parent.getName()),
            Stream.of(type.getFields()).map(java.lang.reflect.Field::toGenericString),
            Stream.of(type.getConstructors()).map(Constructor::toGenericString),
            Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(Method::toGenericString))
        .flatMap(lines -> lines);
  }

  /** A new member must join the list, so that it is pinned from its first release on. */
  @Test
  void theListHasEveryPublicMemberAndNoOther() {
    Set<String> pinned =
        new TreeSet<>(Samples.read("src/test/resources/library.txt").lines().toList());
    Set<String> exported =
        new ClassFileImporter()
            .withImportOption(file -> file.matches(EXPORTED)).importPath("target/classes").stream()
                .map(JavaClass::reflect)
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(ReleasedLibraryTest::surface)
                .collect(Collectors.toCollection(TreeSet::new));
    assertEquals(
        List.of(), pinned.stream().filter(line -> !exported.contains(line)).toList(), "missing");
    assertEquals(
        List.of(), exported.stream().filter(line -> !pinned.contains(line)).toList(), "not pinned");
  }
}
