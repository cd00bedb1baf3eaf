package solve.view;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Draws a square grid as SVG, with a caption and a legend. It brings its own white card, so it
 * reads on light and dark pages alike. Empty cells cost nothing: the file grows only with what is
 * drawn, and it is handed over in pieces.
 */
public final class GridPicture {
  // From Okabe and Ito's palette, which stays distinct for the colour-blind.
  public static final String BLUE = "#0072b2";
  public static final String RED = "#d55e00";
  public static final String ORANGE = "#e69f00";
  public static final String DARK = "#24292f";
  public static final String GREY = "#aab2bb";

  private static final String PATH = "<path d=\"";

  /** The SVG template before the layers: the card, the caption and the axes. */
  private static final String HEAD =
      """
      <svg xmlns="http://www.w3.org/2000/svg" role="img" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
      font-family="sans-serif" font-size="13" text-anchor="middle" fill="%3$s">
      <title>%4$s</title>
      <rect width="%1$s" height="%2$s" rx="8" fill="#fff"/>
      <g font-size="15">
      %5$s</g>
      <g font-size="11" fill="#57606a">
      %6$s</g>
      """;

  /** The SVG template after the layers: the labels of the marks, and the legend. */
  private static final String TAIL =
      """
      </g>
      <g fill="#fff" font-weight="bold" font-size="%s">
      %s</g>
      <g text-anchor="start">
      %s</g>
      </svg>
      """;

  private static final int WIDTH = 640;
  private static final int LARGEST_GRID = 560;
  private static final int LARGEST_CELL = 48;
  private static final int TOP = 64;
  private static final int LEGEND_ROW = 22;
  private static final MathContext SIGNIFICANT = new MathContext(5);

  /** In pixels, the smallest cell with grid lines and, below, the smallest mark with a label. */
  private static final int SMALLEST_RULED = 5;

  private static final int SMALLEST_LABELLED = 12;

  /** The shape that a layer draws. */
  public enum Pen {
    DOT,
    SQUARE,
    LINE,
    ARROW
  }

  /** Things of one kind, drawn as one path in the grid's own coordinates. */
  public final class Layer {
    private final String name;
    private final String colour;
    private final Pen pen;
    private final String markStroke;
    private final Consumer<Layer> painter;

    /** Receives the path data. Empty in the first pass, which only sets {@code isUsed}. */
    private Optional<Consumer<String>> path = Optional.empty();

    private boolean isUsed;

    private Layer(String name, String colour, Pen pen, Consumer<Layer> painter) {
      this.painter = painter;
      this.name = name;
      this.colour = colour;
      this.pen = pen;
      markStroke = stroke(markSize / cell);
    }

    /** Returns a mark's path: for a square, a stroke as long as wide; for a dot, of length 0. */
    private String stroke(double width) {
      return pen == Pen.SQUARE ? "m" + number(-width / 2) + " 0h" + number(width) : "h0";
    }

    public Layer moveTo(int row, int column) {
      isUsed = true;
      path.ifPresent(out -> out.accept("M" + column + " " + row));
      return this;
    }

    public void lineTo(int row, int column) {
      path.ifPresent(out -> out.accept("L" + column + " " + row));
    }

    /** Puts an arrowhead past the middle of a line, so that a way there and back shows two. */
    public void arrow(int fromRow, int fromColumn, int row, int column) {
      int down = row - fromRow;
      int right = column - fromColumn;
      double scale = markSize / cell / 4 / Math.hypot(down, right);
      isUsed = true;
      double x = fromColumn + 0.68 * right;
      double y = fromRow + 0.68 * down;
      path.ifPresent(out -> out.accept(arrowhead(x, y, right * scale, down * scale)));
    }

    /** Marks a cell. The label, a number or a letter, shows where there is room. */
    public void mark(int row, int column, String label) {
      moveTo(row, column);
      path.ifPresent(out -> out.accept(markStroke));
      if (path.isPresent() && markSize >= SMALLEST_LABELLED && !label.isEmpty()) {
        labels.append(text(x(column), y(row) + markSize * 0.2, label));
      }
    }

    private void paint(Consumer<String> out) {
      out.accept(PATH);
      path = Optional.of(out);
      painter.accept(this);
      out.accept(ink(markSize / cell / (pen == Pen.LINE ? 8 : pen == Pen.ARROW ? 16 : 1)));
    }

    private String draw(String data, double width) {
      return PATH + data + ink(width);
    }

    private String ink(double width) {
      return "\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" stroke-linejoin=\"round\" stroke-linecap=\"%s\"/>\n"
          .formatted(colour, number(width), pen == Pen.SQUARE ? "butt" : "round");
    }
  }

  private final int size;
  private final double cell;
  private final double left;
  private final double markSize;
  private final List<Layer> layers = new ArrayList<>();
  private final StringBuilder labels = new StringBuilder();

  /** Lays out a grid. Marks outgrow small cells, to stay visible, as far as their number allows. */
  public GridPicture(int size, int marks) {
    this.size = size;
    cell = Math.min(LARGEST_CELL, (double) LARGEST_GRID / size);
    left = (WIDTH - cell * size) / 2 + 8;
    markSize = Math.max(0.72 * cell, Math.min(18, 200 / Math.sqrt(marks)));
  }

  /** Adds a layer on top, if its painter draws anything. The painter is called twice. */
  public void layer(String name, String colour, Pen pen, Consumer<Layer> painter) {
    Layer layer = new Layer(name, colour, pen, painter);
    painter.accept(layer);
    if (layer.isUsed) {
      layers.add(layer);
    }
  }

  /** Writes the whole SVG file. The caption and names are not escaped, so must hold no markup. */
  public void draw(String caption, Consumer<String> out) {
    double legendTop = TOP + cell * size + 28;
    long height = Math.round(legendTop) + (long) LEGEND_ROW * ((layers.size() + 1) / 2);
    out.accept(
        HEAD.formatted(WIDTH, height, DARK, caption, text(WIDTH / 2.0, 26, caption), axes()));
    out.accept(ruling());
    layers.forEach(layer -> layer.paint(out));
    StringBuilder legend = new StringBuilder();
    for (int index = 0; index < layers.size(); index++) {
      int row = index / 2;
      legend.append(
          legendEntry(layers.get(index), 60 + 280 * (index % 2), legendTop + LEGEND_ROW * row));
    }
    out.accept(TAIL.formatted(number(markSize * 0.52), labels, legend));
  }

  private String axes() {
    int step = 1;
    for (int turn = 0; step * cell < 30; turn++) {
      step = turn % 3 == 1 ? step / 2 * 5 : step * 2; // 1, 2, 5, 10, 20, 50...
    }
    StringBuilder svg = new StringBuilder();
    for (int index = 0; index < size; index += step) {
      svg.append(text(x(index), TOP - 11, Integer.toString(index)));
      svg.append(text(left - 24, y(index) + 4, Integer.toString(index)));
    }
    return svg.toString();
  }

  /** Returns the grid lines, and opens the SVG group that puts a cell's centre at (column, row). */
  private String ruling() {
    StringBuilder data = new StringBuilder();
    for (int line = 0; line <= size; line += cell < SMALLEST_RULED ? size : 1) {
      data.append("M0 " + line + "h" + size + "M" + line + " 0v" + size);
    }
    return """
        <g transform="translate(%s %s) scale(%s)">
        <path transform="translate(-.5 -.5)" d="%s" stroke="#d8dee4" stroke-width="%s"/>
        """
        .formatted(number(x(0)), number(y(0)), number(cell), data, number(1 / cell));
  }

  private static String legendEntry(Layer layer, double x, double y) {
    String sample =
        switch (layer.pen) {
          case LINE -> layer.draw("M" + point(x - 8, y) + "h16", 3);
          case ARROW -> layer.draw(arrowhead(x + 4, y, 8, 0), 2);
          case DOT, SQUARE -> layer.draw("M" + point(x, y) + layer.stroke(13), 13);
        };
    return sample + text(x + 16, y + 4.5, layer.name);
  }

  /** Returns the path of two barbs that meet at (x, y) and point along (right, down). */
  private static String arrowhead(double x, double y, double right, double down) {
    String from = point(x - right - 0.6 * down, y - down + 0.6 * right);
    return "M"
        + from
        + "L"
        + point(x, y)
        + "L"
        + point(x - right + 0.6 * down, y - down - 0.6 * right);
  }

  private static String point(double x, double y) {
    return number(x) + " " + number(y);
  }

  private double x(int column) {
    return left + (column + 0.5) * cell;
  }

  private double y(int row) {
    return TOP + (row + 0.5) * cell;
  }

  private static String text(double x, double y, String words) {
    return "<text x=\"" + number(x) + "\" y=\"" + number(y) + "\">" + words + "</text>\n";
  }

  private static String number(double value) {
    return new BigDecimal(value).round(SIGNIFICANT).stripTrailingZeros().toPlainString();
  }
}
