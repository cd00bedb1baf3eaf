package solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.answered;
import static solve.Command.refused;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  private static final String STAR = " \"$PROJECT/samples/cops/statement-star.in\"";

  @TempDir Path folder;

  private Command sh(String script) throws Exception {
    return Shell.sh(folder, script);
  }

  private void copyCheckout() throws Exception {
    sh("mkdir 'a b' && cd \"$PROJECT\" && cp -R pom.xml solve src samples .mvn \"$OLDPWD/a b\"")
        .answer();
  }

  @Test
  void buildsOnFirstUseAndWhenASourceIsNewer() throws Exception {
    copyCheckout();
    assertEquals(
        answered("OK\n"), sh("ln -s 'a b/solve' one && ln -s one two && ./two cops <" + STAR));
    assertEquals(
        answered("OK\n"),
        sh(
            "rm 'a b/target/build.log' && cd 'a b' && sh solve cops"
                + STAR
                + " && ! test -e target/build.log"));
    Command broken =
        sh(
            "sleep 1; echo oops >>'a b/src/main/java/solve/cops/io/RobberTable.java'; ./two cops"
                + STAR);
    assertEquals(new Command(2, "", broken.err()), broken);
    assertTrue(broken.err().contains("the build failed"), broken.err());
  }

  @Test
  void saysWhatIsMissingOrTooOld() throws Exception {
    copyCheckout();
    sh("""
        mkdir -p old/bin tools
        printf '#!/bin/sh\\necho \\047openjdk version "1.8.0_402"\\047 >&2\\n' >old/bin/java
        printf '#!/bin/sh\\necho Apache Maven 3.5.4\\n' >old/bin/mvn
        chmod +x old/bin/*
        cp "$(command -v sed)" tools
        """)
        .answer();
    assertEquals(
        refused("solve: Java is missing: install a JDK, version 17 or later, or set JAVA_HOME"),
        sh("JAVA_HOME= PATH=tools 'a b/solve'"));
    assertEquals(
        refused("solve: JAVA_HOME is tools, which has no bin/java"),
        sh("JAVA_HOME=tools 'a b/solve'"));
    assertEquals(
        refused(
            "solve: Java 1.8.0_402 is too old: install a JDK, version 17 or later, or set JAVA_HOME"),
        sh("JAVA_HOME=old 'a b/solve'"));
    assertEquals(
        refused("solve: Maven is missing: install version 3.6.3 or later to build solve"),
        sh("PATH=tools 'a b/solve'"));
    assertEquals(
        refused("solve: Maven 3.5.4 is too old: install version 3.6.3 or later"),
        sh("PATH=old/bin:tools 'a b/solve'"));
  }

  @Test
  void theJarWorksAlone() throws Exception {
    assertEquals(
        answered("OK\n"),
        sh(
            "cp \"$PROJECT/target/solve.jar\" . && \"$JAVA_HOME/bin/java\" -jar solve.jar cops --strict"
                + STAR));
  }

  @Test
  void runningOutOfHeapNamesTheSettingToRaise() throws Exception {
    String message =
        "surveil: out of memory: raise the heap, as in SOLVE_JAVA_OPTS=-Xmx2g (or java -Xmx2g -jar)\n";
    assertEquals(
        new Command(3, "", message),
        sh("echo 5000 | SOLVE_JAVA_OPTS='-Xms8m -Xmx16m' \"$PROJECT/solve\" surveil"));
  }

  @Test
  void opensAKoreanPathInTheCLocale() throws Exception {
    assertEquals(
        answered("OK\n"),
        sh("cp" + STAR + " 예제.in && LC_ALL=C \"$PROJECT/solve\" cops 예제.in && rm 예제.in"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void answersInLittleAddressSpaceOrSaysWhyNot() throws Exception {
    assertEquals(answered("OK\n"), sh("ulimit -v 4000000; \"$PROJECT/solve\" cops" + STAR));
    assertEquals(
        refused("solve: Java cannot start under ulimit -v 500000: raise it to 2000000 or more"),
        sh("ulimit -v 500000; \"$PROJECT/solve\" cops" + STAR));
    assertEquals(List.of(), List.of(folder.toFile().list()));
  }

  /**
   * If one class fails while the archive is made, the later ones are missing, and each start is
   * slow.
   */
  @Test
  void theArchiveHoldsAllThatASolverLoads() throws Exception {
    // Another test may still be making the checkout's archive, so the package makes its own.
    sh("tar -xz --strip-components=1 <\"$PROJECT/target/solve.tar.gz\"").answer();
    assertEquals(
        answered("OK\n"),
        sh(
            "SOLVE_JAVA_OPTS=-Xlog:class+load:file=loaded bin/solve cops --strict"
                + STAR
                + " && test -s loaded && ! grep solve.jar loaded"));
  }
}
