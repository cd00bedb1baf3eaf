import java.util.Scanner;

/** A wrong solution, for stress to catch: it spends an obstacle on each sight line. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    int n = in.nextInt();
    String[] rowsAndColumns = " ".repeat(2 * n - 1).split(" ", -1);
    for (int place = 0; place < n * n; place++) {
      String cell = in.next();
      rowsAndColumns[place / n] += cell;
      rowsAndColumns[n + place % n] += cell;
    }
    String all = String.join("/", rowsAndColumns);
    boolean adjacent = all.contains("ST") || all.contains("TS");
    int lines = all.split("(?<=S)X+(?=T)|(?<=T)X+(?=S)", -1).length - 1;
    System.out.println(!adjacent && lines <= 3 ? "YES" : "NO");
  }
}
