package solve.view;

/** How an explanation is shown. Colour never carries meaning that the text lacks. */
public enum Style {
  PLAIN,
  COLOUR,
  /** No colour and no hint about --json, which the commands that judge a submission do not take. */
  REPORT;

  /** Returns what follows a list that was cut short: where to find all of it. */
  public String whereToSeeAll() {
    return this == REPORT ? "" : " (--json lists all)";
  }

  public String red(String text) {
    return paint("31", text);
  }

  public String green(String text) {
    return paint("32", text);
  }

  public String blue(String text) {
    return paint("34", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  private String paint(String code, String text) {
    return this == COLOUR ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
