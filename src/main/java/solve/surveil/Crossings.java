package solve.surveil;

import static solve.surveil.SightLines.NONE;

import java.util.Arrays;

/**
 * The bipartite graph of sight lines that share a cell: lines along rows on the left, lines down
 * columns on the right. One sweep counts the edges and a second lists them, each in O(N²).
 */
final class Crossings {
  private final SightLines lines;
  private final Corridor corridor;

  /** For each line, where the lines that it crosses start in {@code crossed}. */
  private final int[] first;

  /** The adjacency lists of all lines, end to end. Empty during the sweep that counts edges. */
  private int[] crossed = {};

  /** The numbers of the row line ({@code across}) and column line ({@code down}) met last. */
  private int across;

  private int down;

  private Crossings(SightLines lines, Corridor corridor) {
    this.lines = lines;
    this.corridor = corridor;
    first = new int[lines.count() + 1];
  }

  static PushRelabel match(SightLines lines, Corridor corridor) {
    Crossings graph = new Crossings(lines, corridor);
    graph.sweep();
    for (int line = 0; line < lines.count(); line++) {
      graph.first[line + 1] += graph.first[line];
    }
    graph.crossed = new int[graph.first[lines.count()]];
    graph.sweep();
    return new PushRelabel(graph.first, graph.crossed, lines.across());
  }

  /** Counts or lists every crossing. It scans backward, to meet each line first at its key end. */
  private void sweep() {
    across = lines.across();
    down = lines.count();
    int[] inColumn = new int[corridor.size()];
    Arrays.fill(inColumn, NONE);
    for (int row = corridor.size() - 1; row >= 0; row--) {
      sweepRow(row, inColumn);
    }
  }

  private void sweepRow(int row, int[] inColumn) {
    byte[] cells = corridor.cells();
    int inRow = NONE;
    for (int column = inColumn.length - 1; column >= 0; column--) {
      int place = row * inColumn.length + column;
      if (cells[place] != Corridor.EMPTY) {
        inRow = lines.endsAlongARow(place) ? --across : NONE;
        inColumn[column] = lines.endsDownAColumn(place) ? --down : NONE;
      } else if (inRow != NONE && inColumn[column] != NONE) {
        join(inRow, inColumn[column]);
        join(inColumn[column], inRow);
      }
    }
  }

  private void join(int line, int other) {
    if (crossed.length == 0) {
      first[line]++;
    } else {
      crossed[--first[line]] = other;
    }
  }
}
