package solve.cli;

/** The exit statuses. */
final class Status {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int REFUSED = 2;
  static final int UNFINISHED = 3;
  static final int BUG = 70;

  private Status() {}
}
