package solve.cops.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import solve.cli.Source;
import solve.cli.View;
import solve.console.Streams;
import solve.cops.CityMap;
import solve.cops.io.AdjacencyListFormat.Labelled;
import solve.cops.io.Graph6Reader;
import solve.input.InputException;
import solve.judge.InOrder;
import solve.view.JsonLine;
import solve.view.Style;

/**
 * Answers a stream of graphs in order. Runs of small graphs go to all cores. Whatever has been read
 * is answered before any wait for more, so a slow stream is answered line by line.
 */
final class Census {
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final int MOST_PENDING = 16 * CORES;

  /** A batch of graphs with fewer characters than this is solved without the thread pool. */
  private static final int SHORT_RUN = 500;

  /** Answers one graph at a time. Implementations are called from several threads at once. */
  interface Solver {
    /** Solves the map and writes its answer. Writes nothing until the answer is known. */
    void answer(CityMap map, Style style, Consumer<String> out);

    String answerWithNoCorner();

    View view();
  }

  /** A batch's output, and the task that fills it. A failed task leaves its earlier answers. */
  private record Pending(StringBuilder text, Future<?> work) {}

  private final Solver solver;
  private final boolean echoes;
  private final Streams streams;
  private final Queue<Pending> pending = new ArrayDeque<>();
  private final ExecutorService pool = Executors.newFixedThreadPool(CORES);

  /** Answers each graph of a graph6 stream, or the one bare map of any other format. */
  static void answerAll(
      Solver solver, Source source, MapFormat format, boolean echoes, Streams streams)
      throws InterruptedException {
    if (format == MapFormat.GRAPH6) {
      new Census(solver, echoes, streams).run(source);
      return;
    }
    CityMap map;
    Consumer<String> out = streams;
    if (format == MapFormat.ADJLIST) {
      Labelled list =
          MapFormat.hinted(
              () -> MapFormat.readList(source.reader(streams, format.awaited), streams));
      map = list.map();
      if (list.isRenumbered() && solver.view() == View.JSON) {
        out = new JsonLine.EndingWith("labels", list.labels(), streams);
      }
    } else {
      map = format.readBare(source, streams);
    }
    streams.progress().count("solving");
    solver.answer(map, streams.style(), out);
  }

  private Census(Solver solver, boolean echoes, Streams streams) {
    this.solver = solver;
    this.echoes = echoes;
    this.streams = streams;
  }

  private void run(Source source) throws InterruptedException {
    try {
      Graph6Reader graphs =
          new Graph6Reader(
              answeringBeforeWaits(source.open(streams, MapFormat.GRAPH6.awaited)),
              source.strict());
      while (graphs.hasNext()) {
        String lines = graphs.takeSmallGraphs();
        if (lines.isEmpty()) {
          answerNext(graphs);
        } else {
          answerRun(lines);
        }
        printAllBut(MOST_PENDING);
      }
    } catch (InputException e) {
      throw MapFormat.hinted(e);
    } finally {
      try {
        printAllBut(0);
      } finally {
        pool.shutdownNow();
      }
    }
  }

  private void answerRun(String lines) {
    StringBuilder text = new StringBuilder();
    FutureTask<Boolean> work = new FutureTask<>(() -> answerLines(lines, text), true);
    pending.add(new Pending(text, work));
    if (lines.length() < SHORT_RUN) {
      work.run();
    } else {
      pool.execute(work);
    }
  }

  private void answerLines(String lines, StringBuilder text) {
    StringBuilder answer = new StringBuilder();
    Consumer<String> out = echoes ? answer::append : text::append;
    for (int from = 0; from < lines.length(); ) {
      int end = lines.indexOf('\n', from);
      solver.answer(Graph6Reader.smallGraph(lines, from), streams.style(), out);
      if (echoes) {
        text.append(lines, from, end).append('\t').append(answer);
        answer.setLength(0);
      }
      from = end + 1;
    }
  }

  /** Reads and answers one graph. A large one runs alone, as it may need all memory and cores. */
  private void answerNext(Graph6Reader graphs) throws InterruptedException {
    StringBuilder text = new StringBuilder();
    Optional<CityMap> map = graphs.next(echoes ? Optional.of(text) : Optional.empty());
    boolean isLarge = map.isPresent() && map.get().corners() > Graph6Reader.SMALL;
    if (isLarge) {
      printAllBut(0);
      streams.flush();
      streams.progress().count("solving");
    }
    // An echoed answer is one line, and is buffered with its graph. Other answers may be huge.
    Consumer<String> out = isLarge && !echoes ? streams : text.append(echoes ? "\t" : "")::append;
    map.ifPresentOrElse(
        graph -> solver.answer(graph, streams.style(), out),
        () -> out.accept(solver.answerWithNoCorner()));
    pending.add(new Pending(text, CompletableFuture.completedFuture(true)));
  }

  private void printAllBut(int kept) throws InterruptedException {
    while (pending.size() > kept) {
      Pending next = pending.remove();
      try {
        InOrder.await(next.work());
      } catch (RuntimeException | OutOfMemoryError e) {
        pending.clear();
        throw e;
      } finally {
        streams.print(next.text().toString());
      }
    }
  }

  private InputStream answeringBeforeWaits(InputStream input) {
    return new FilterInputStream(input) {
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        if (available() == 0) {
          try {
            printAllBut(0);
          } catch (InterruptedException e) {
            throw new IOException(e);
          }
          streams.flush();
        }
        return super.read(into, offset, length);
      }
    };
  }
}
