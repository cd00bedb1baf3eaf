package solve.judge.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import solve.judge.Program;
import solve.judge.process.Feed;
import solve.judge.process.Host;
import solve.judge.process.Limits;
import solve.judge.process.Run;
import solve.judge.process.Scratch;

/**
 * Builds Python and JavaScript, which only need a syntax check. A script runs among copies of the
 * student's other files, so the interpreter finds modules by its own rules.
 */
enum ScriptBuilder implements Language.Builder {
  PYTHON {
    @Override
    public List<String> tool() {
      return Python.asNamed();
    }

    @Override
    Launcher prepare(Build build, Map<String, Path> others)
        throws InterruptedException, CompileException {
      Tool python = Python.find(build);
      String own = String.valueOf(build.file().getFileName());
      String inspector = resource(build, INSPECTOR);
      List<String> words =
          new ArrayList<>(
              List.of("-IS", "-Xutf8", inspector, build.file().toString(), moduleOf(own)));
      others.keySet().stream().map(ScriptBuilder::moduleOf).distinct().forEach(words::add);
      List<String> facts = build.compile(python.command(words)).lines().toList();

      Optional<Path> driver = build.driver();
      List<String> missing =
          build.entryPoints().stream().filter(name -> !facts.contains("uses " + name)).toList();
      if (driver.isPresent() && !missing.isEmpty() && !facts.contains("uses *")) {
        throw build.lacking(
            missing,
            facts.stream().map(fact -> fact.replaceFirst("^defines ", "")),
            facts.contains("uses input") || facts.contains("uses stdin"));
      }
      if (facts.contains("standard " + moduleOf(own))) {
        build.rename("solve-" + own); // Else it would shadow the standard module.
      }
      if (!build.isInClass()) {
        others.keySet().removeIf(name -> facts.contains("standard " + moduleOf(name)));
      }
      build.copy(others);
      List<String> start = new ArrayList<>(driver.stream().map(Path::toString).toList());
      start.add(build.file().toString());
      Function<List<String>, Launcher> launcherOf =
          arguments ->
              (work, feed, limits) ->
                  build.run(
                      work, layOut(build, others, work), python.command(arguments), feed, limits);
      if (others.keySet().stream().anyMatch(name -> name.endsWith(".py"))) {
        List<String> traced = new ArrayList<>(List.of(resource(build, TRACER), build.output(LOG)));
        traced.addAll(start);
        Program.Starter tracing = (feed, limits) -> trace(build, launcherOf.apply(traced), feed);
        tracing.run(Feed.nothing(0), TRIAL);
        if (build.isInClass()) {
          build.usage.tracer = retrial -> retrial.passes(tracing);
        }
      }
      return launcherOf.apply(start);
    }

    /** Runs the script under the tracer, and notes which of the student's modules it imports. */
    private Run trace(Build build, Launcher traced, Feed feed) throws InterruptedException {
      try (Scratch work = new Scratch()) {
        Run run = traced.runIn(work, feed, TRIAL);
        build.usage.addLog(build.read(LOG), build.copies(), work.folder);
        return run;
      }
    }

    private String resource(Build build, String name) {
      return build.scratch.write(name, () -> Language.class.getResourceAsStream(name)).toString();
    }
  },

  NODE {
    @Override
    public List<String> tool() {
      return List.of("node");
    }

    @Override
    Launcher prepare(Build build, Map<String, Path> others)
        throws InterruptedException, CompileException {
      Tool node = new Tool("node", "");
      // Node searches upward for package.json. This one hides any that is not the student's.
      build.scratch.write("package.json", "{}");
      build.copy(others);
      NodeModules.addUsed(build, others.keySet());
      checkSyntax(build, node);
      // Told of more stack than it has, Node would crash where it should throw a RangeError.
      long stack = Math.min(NODE_STACK, Host.THIS == Host.WINDOWS ? 8 << 20 : Host.mostStack());
      List<String> command =
          node.command("--stack-size=" + stack / 5 * 4 / 1024, build.file().toString());
      return (work, feed, limits) -> build.run(work, "", command, feed, limits.withStack(stack));
    }

    /**
     * Checks the script's syntax, a .js file as .cjs and then as .mjs. Under the name .js, some
     * versions of Node pass an ES module unchecked, and others refuse it.
     */
    private void checkSyntax(Build build, Tool node) throws InterruptedException, CompileException {
      String name = String.valueOf(build.file().getFileName());
      if (name.endsWith(".js")) {
        build.rename(name + ".cjs");
        if (build
            .tryTool(node.command("--check", build.file().toString()))
            .filter(Run::succeeded)
            .isPresent()) {
          build.rename(name);
          return;
        }
        build.rename(name + ".mjs");
      }
      build.compile(node.command("--check", build.file().toString()));
    }
  };

  /** The stack size in bytes that each of Node's threads reserves. A script may use four fifths. */
  private static final long NODE_STACK = 80 << 20;

  private static final String INSPECTOR = "inspect_source.py";
  private static final String TRACER = "trace_imports.py";
  private static final String LOG = "used.log";

  /** The limits of a run that traces imports. It can be short, as a script loads modules first. */
  private static final Limits TRIAL = new Limits(Duration.ofSeconds(1), 1L << 30);

  /** Checks the script, copies those {@code others} that it may see, and returns its launcher. */
  abstract Launcher prepare(Build build, Map<String, Path> others)
      throws InterruptedException, CompileException;

  @Override
  public Program build(Build build) throws InterruptedException, CompileException {
    Map<String, Path> others =
        build.others(
            name ->
                name.endsWith(".json")
                    || Language.of(name).equals(Optional.of(build.source.language())));
    Launcher launcher = prepare(build, others);

    return build.program(launcher, new LocalFiles(launcher, List.of()));
  }

  /** Returns the top-level module that a path belongs to. */
  private static String moduleOf(String path) {
    return path.replaceFirst("(?s)[./].*", "");
  }

  /**
   * Copies the student's modules from other folders into {@code work}, in their original layout,
   * because Python resolves a path such as ../lib from the working folder. Returns the path of the
   * script's own folder within {@code work}.
   */
  private static String layOut(Build build, Map<String, Path> others, Scratch work) {
    Path own = build.copies().relativize(build.file().resolveSibling(""));
    for (String name : others.keySet()) {
      Path copy = build.copies().resolve(name);
      if (name.endsWith(".py")
          && !copy.resolveSibling("").equals(build.file().getParent())
          && Files.exists(copy)) {
        work.write(name, () -> Files.newInputStream(copy));
      }
    }
    return own.toString();
  }
}
