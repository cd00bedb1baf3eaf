package solve.judge.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Command;
import solve.Shell;
import solve.judge.CaseFolder;

/** Sources as students write and save them. The right answer to the one case is YES. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class SourcesTest extends CaseFolder {
  private static final String CASE = "samples/surveil/statement-hidden.in";
  private static final String ONE_FILE = "a real judge takes one file";

  /** Files are NAME :: TEXT, with ++ between them. The first is judged. */
  private String judge(String files, String... more) throws IOException {
    List<String> args = new ArrayList<>(List.of("judge", "surveil", "--cases", CASE));
    for (String file : files.split(" \\+\\+ ", -1)) {
      String[] parts = file.split(" :: ", 2);
      Path path =
          write(
              parts[0],
              parts[1]
                  .translateEscapes()
                  .replace("MAIN", "public static void main(String[] a)")
                  .replace("SAY", "System.out.println"));
      if (args.size() == 4) {
        args.add(path.toString());
      }
    }
    args.addAll(List.of(more));
    return Command.solve(args.toArray(String[]::new)).out();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      false | a.c++ :: #include <cstdio>\\nint main() { puts("YES"); }
      false | a.PY.txt :: print('YES')
      false | a.py :: import sys, functools\\nsys.setrecursionlimit(10**6)\\n@functools.cache\\ndef f(k): return k and f(k - 1)\\nf(60000)\\nprint('YES')
      false | Hide.java :: class Demo { MAIN {} } class Main { MAIN {} } class Hide { MAIN { SAY("YES"); } }
      false | Demo.java :: class Demo { MAIN {} } public class Hide { MAIN { SAY("YES"); } }
      false | a.py :: import random, itertools\\nprint('YES') ++ random.py :: 1/0 ++ itertools.py :: 1/0 ++ py_compile.py :: 1/0
      false | A.java :: import java.util.*; class A { MAIN { new Scanner(System.in); SAY("YES"); } } ++ Scanner.java :: class Scanner {}
      true  | a.c :: #include <stdio.h>\\n#include "yes.h"\\nint main() { puts(YES); } ++ inc/yes.h :: #define YES "YES" ++ stdio.h :: #error ++ b.c :: int main() {}
      true  | a.py :: import random\\nfrom solution import say\\nsay() ++ solution.py.txt :: from lib.word import *\\ndef say(): print(W) ++ lib/word.py :: W = 'YES' ++ random.py :: 1/0
      true  | A.java :: class A { MAIN { SAY(B.w() + u.C.W); } } ++ Helpers.java :: class B { MAIN {} static String w() { return "Y"; } } ++ x/C.java :: package u; public class C { public static String W = "ES"; } ++ Bad.java :: class Bad { ++ module-info.java :: module m {}
      false | random.py :: import random\\nrandom.seed(1)\\nprint('YES')
      false | a.py :: # import b\\nprint('YES') ++ b.py :: 1/0
      false | a.js :: const b = 'YES'; console.log(b, ...require('os').EOL.trim()) ++ b.js :: throw 1
      false | Hide.java :: class Board { MAIN {} } class Main { MAIN { SAY("YES"); } } public class Hide { void main(int n) {} }
      false | a.java :: class A { static void main(String[] a) {} } class B { MAIN { SAY("YES"); } } interface C { void main(); }
      false | Main.java :: public class Main extends Base {} class Base { MAIN { SAY("YES"); } }
      false | Main.java :: /* \\\\u002a/ public class Real { MAIN { SAY("YES"); } } // */
      false | a.cpp :: #include <cstdio>\\n#include <ranges>\\n#ifndef BOJ\\n#error\\n#endif\\nint main() { for (int n : std::views::iota(0, 1)) puts("YES"); }
      false | a.cpp :: #include <cstdio>\\nint main() { int concept = puts("YES"); }
      false | Main.java :: class Main { MAIN { if (System.getProperty("BOJ") != null) SAY("YES"); } }
      false | a.js :: const f = k => k ? 1 + f(k - 1) : 0; f(200000); console.log('YES')
      false | a.py :: import resource as r\\nr.setrlimit(r.RLIMIT_STACK, (2**29, r.getrlimit(r.RLIMIT_STACK)[1]))\\nprint('YES')
      false | a.mjs :: import fs from 'fs'; console.log('YES')
      true  | a.py :: import sys, \\\\\\n  b\\nprint(b.W) ++ b.py :: W = 'YES'
      true  | a.c :: #include <stdio.h>\\n#include "time.h"\\nint main() { say(); } ++ time.h :: void say() { puts("YES"); }
      true  | a.py :: print(__import__('b').W) ++ b.py :: W = 'YES'
      true  | a.js :: import {\\n w\\n} from './b.js'\\nconsole.log(w) ++ b.js :: export const w = 'YES' ++ package.json :: {"type": "module"}
      true  | A.java :: class A { MAIN { SAY(new B().w + new C().w); } } ++ Two.java :: class B { String w = "Y"; } class C { String w = "ES"; }
      true  | a.js :: console.log(require('./lib/w')) ++ lib/w.js :: module.exports = 'YES'
      """)
  void aRightSourceGetsFullMarks(boolean usesOthers, String files) throws IOException {
    String report = judge(files);
    assertTrue(report.endsWith("Score: 100 of 100\n"), report);
    assertEquals(usesOthers, report.contains(ONE_FILE), report);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      C++ needs .cpp            | a.C :: #include <cstdio>\\nint main() {}
      no other source is linked | a.c :: int f(); int main() { f(); } ++ f.c :: int f() { return 0; }
      yes.h:1:                  | a.c :: #include "yes.h" ++ yes.h :: int x = typo;
      the local file input.txt  | a.py :: open('input.txt')
      the local file data       | a.js :: require('fs').readFileSync('data')
      the local file output.txt | a.py :: print('YES', file=open('output.txt', 'w'))
      the local file in.txt     | a.c :: #include <stdio.h>\\nint main() { freopen("in.txt", "r", stdin); puts(getchar() == '5' ? "YES" : "NO"); }
      the local file out.txt    | a.c :: #include <stdio.h>\\nint main() { freopen("out.txt", "w", stdout); puts("YES"); }
      the local file input.txt  | A.java :: class A { MAIN throws Exception { new java.io.FileReader("input.txt"); } }
      got 'Main.java'           | A.java :: class A { MAIN { SAY("Main.java"); } }
      must return 0             | a.c :: int main() { return 3; }
      has no main               | A.java :: class A { public static void main(int n) {} }
      no package, not p.Main    | Main.java :: package p; public class Main { MAIN {} }
      no package, not Hide      | Main.java :: public class Hide { MAIN {} }
      File "a.py", line 1       | a.py :: def
      """)
  void aFailureNamesItsCause(String cause, String files) throws IOException {
    String report = judge(files);
    assertTrue(
        report.contains(cause) && !report.contains("solve_") && !report.contains("/solve-"),
        report);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.c :: #include <stdio.h>\\nint main() {\\n#ifndef ONLINE_JUDGE\\nfreopen(\"in.txt\", \"r\", stdin);\\n#endif\\nputs(\"NO\"); }",
        "a.c :: #include <stdio.h>\\nint main() { if (fopen(\"in.txt\", \"r\")) freopen(\"in.txt\", \"r\", stdin); puts(\"NO\"); }",
        "a.py :: import os\\nif os.path.exists('in.txt'): open('in.txt')",
        "a.py :: try: open('in.txt')\\nexcept OSError: [][0]",
        "Main.java :: class Main { MAIN { String name = \"in.txt\"; } }"
      })
  void aFileThatIsOpenedOnlyAtHomeIsNotBlamed(String files) throws IOException {
    String report = judge(files);
    assertTrue(
        report.contains("Score: 0") && !report.contains("local file") && !report.contains("Remark"),
        report);
  }

  @Test
  void inATableEachSourceStandsAlone() throws IOException {
    String table = judge("a.py :: import b ++ b.py :: print('YES')", folder + "/b.py");
    assertTrue(table.matches("(?s).*  0  RE .*a.py.*100  AC .*b.py\n"), table);
  }

  @Test
  void pythonWithACodingLineIsNotDecoded() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("a.py"),
            "#!python\n# coding: cp949\n답 = 'YES'\nprint(답)\n",
            Charset.forName("MS949"));
    assertEquals(0, Command.solve("judge", "surveil", source.toString(), "--cases", CASE).status());
  }

  @Test
  void kotlinIsOneMoreLanguage() throws Exception {
    assumeTrue(Shell.sh(folder, "command -v kotlinc").status() == 0, "kotlinc is not on the PATH");
    String report =
        judge(
            "풀이.kt :: package hw\\nfun main() = println(if (readln() == \"5\") \"YES\" else \"NO\")");
    assertTrue(report.endsWith("Score: 100 of 100\n"), report);
  }
}
