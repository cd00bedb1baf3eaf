package solve.judge.students;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Students' folders in one language: a program, and the other files that may lie beside it. A right
 * program prints YES, of which a helper gives the Y and the E. No other file prints it.
 *
 * @param alone a program of one file, with %s for its last letter
 * @param parts a program of several files; the first is its source, with %s for its last letter
 * @param pool files that the program does not need
 */
record Folders(
    String name, String alone, List<Map.Entry<String, String>> parts, Map<String, String> pool) {
  /** Where the program lies. A path in the pool that begins with @ lies there too. */
  private static final List<String> HOMES = List.of("", "surveil/", "hw3/surveil/");

  /** Files that solve cannot try, and that may hold her work. */
  static final List<String> UNREAD = List.of("final.tar.gz", "work.ipynb");

  private static final Map<String, String> ANY_LANGUAGE =
      Map.of(
          "juggernaut.ipynb", "{}",
          "boj9012.py", "print(len(input()))",
          "@test_it.py", "assert False",
          "@eslint.config.js", "module.exports = [];",
          "@Makefile", "all:",
          "surveil_input.txt", "3\nT X S\nX X X\nX X X\n",
          "week1/old.py", "print('\u00e9' +",
          "final.tar.gz", "",
          "work.ipynb", "{}");

  static final List<Folders> ALL = List.of(inC("c"), inC("cpp"), java(), python(), javaScript());

  private static Folders inC(String ending) {
    String head = "#include \"stdio.h\"\n#include <string.h>\n";
    String y = "const char *y(void) { return \"%s\"; }\n";
    String e = "const char *e(void) { return \"%s\"; }\n";
    Map<String, String> pool = new TreeMap<>();
    for (String copy : List.of("@src/old_util.", "@src/util_old.", "@src/u.", "backup/util.")) {
      pool.put(copy + ending, y.formatted("old") + e.formatted("old"));
      pool.put(copy.replace(".", "2.") + ending, y.formatted("part"));
    }
    pool.put(
        "@src/a." + ending,
        "int gone(void);\n" + e.formatted("x") + "int f(void) { return gone(); }");
    pool.put("@src/b." + ending, "typo");
    pool.put("@src/c." + ending, "int printf(const char *s, ...) { return 0; }");
    pool.put("@src/test." + ending, y.formatted("test") + "int main(void) { return 1; }");
    pool.put("juggernaut/src/main." + ending, "#include \"util.h\"\nint main(void) { return 0; }");
    pool.put("juggernaut/include/util.h", "int route(void);");
    pool.put("@src/util.h", "#include \"gone.h\"");
    pool.put("@a/util.h", "#define E \"old\"\nconst char *y(void); const char *e(void);");
    pool.put("@src/stdio.h", "#error week 1");
    pool.put("week2/string.h", "#error week 2");
    return new Folders(
        ending,
        head + "int main(void) { printf(\"YE%%s\\n\", \"%s\"); }",
        List.of(
            Map.entry(
                "src/main." + ending,
                head
                    + "#include \"util.h\"\nint main(void) { printf(\"%%s%%s%s\\n\", y(), e()); }"),
            Map.entry(
                "src/util." + ending,
                "#include \"util.h\"\n" + y.formatted("Y") + "const char *e(void) { return E; }"),
            Map.entry(
                "include/util.h", "#define E \"E\"\nconst char *y(void); const char *e(void);")),
        pool);
  }

  private static Folders java() {
    String main =
        "import java.util.*; %s class Main { public static void main(String[] a) {"
            + " Queue<String> q = new ArrayDeque<>(); q.add(%s); System.out.println(q.poll() + \"%%s\"); } }";
    String board =
        "package lib; public class Board { public static String %s() { return \"%s\"; } }";
    return new Folders(
        "java",
        main.formatted("", "\"YE\""),
        List.of(
            Map.entry("src/Main.java", main.formatted("import lib.*;", "Board.ye()")),
            Map.entry("src/lib/Board.java", board.formatted("ye", "YE"))),
        Map.of(
            "@src/Queue.java", "class Queue { int size; }",
            "@src/String.java", "class String {}",
            "@src/lib/ArrayDeque.java", "package lib; public class ArrayDeque {}",
            "@src/Board.java", "class Board { static String ye() { return \"old\"; } }",
            "@src/ABoard.java", board.formatted("part", ""),
            "@src/BoardOld.java", board.formatted("ye", "old"),
            "@src/MainTest.java", "import org.junit.Test; class MainTest {}",
            "juggernaut/Board.java", board.formatted("route", ""),
            "lib/junit.jar", ""));
  }

  private static Folders python() {
    String main =
        "import sys\n%s\ndef solve():\n    input()\n    import random\n    random.seed(1)\n    print(%s + '%%s')\nsolve()";
    return new Folders(
        "py",
        main.formatted("", "'YE'"),
        List.of(
            Map.entry(
                "src/main.py", main.formatted("sys.path.append('../lib')\nimport util", "util.YE")),
            Map.entry("lib/util.py", "import heapq\nheapq.heapify([])\nYE = 'YE'")),
        Map.of(
            "@src/random.py", "print(4)",
            "@src/bisect.py", "def (",
            "@src/heapq.py", "",
            "@src/util.py", "YE = 'old'",
            "@lib/util/__init__.py", "PART = 1",
            "@src/old_util.py", "YE = 'old'",
            "juggernaut/util.py", "ROUTE = 1",
            "@pyproject.toml", ""));
  }

  private static Folders javaScript() {
    return new Folders(
        "js",
        "require('fs'); console.log('YE%s')",
        List.of(
            Map.entry("src/main.js", "console.log(require('../lib/util').ye + '%s')"),
            Map.entry("lib/util/index.js", "exports.ye = 'YE'")),
        Map.of(
            "@lib/util.js", "exports.ye = 'old'",
            "@lib/util.json", "{}",
            "@package.json", "{\"type\": \"module\"}",
            "@src/package.json", "{ broken",
            "@lib/package.json", "{\"type\": \"module\"}",
            "@src/fs.js", "throw 1",
            "juggernaut/lib/util.js", "exports.route = 1"));
  }

  /** Returns a folder's files by their paths. The first is the program's source. */
  Map<String, String> draw(Random random, String lastLetter) {
    String home = HOMES.get(random.nextInt(HOMES.size()));
    Map<String, String> files = new LinkedHashMap<>();
    boolean isAlone = random.nextInt(3) == 0;
    files.put(
        home + parts.get(0).getKey(),
        (isAlone ? alone : parts.get(0).getValue()).formatted(lastLetter));
    parts.stream()
        .skip(1)
        .filter(any -> !isAlone)
        .forEach(part -> files.put(home + part.getKey(), part.getValue()));
    for (Map<String, String> others : List.of(pool, ANY_LANGUAGE)) {
      new TreeMap<>(others)
          .forEach(
              (path, text) -> {
                if (random.nextInt(UNREAD.contains(path) ? 12 : 4) == 0) {
                  files.putIfAbsent(path.replace("@", home), text);
                }
              });
    }
    return files;
  }

  @Override
  public String toString() {
    return name;
  }
}
