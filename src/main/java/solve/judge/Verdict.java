package solve.judge;

/** How a case ended, in the judges' usual letters. */
public enum Verdict {
  /** Accepted. */
  AC,
  /** Wrong answer. */
  WA,
  /** Time limit exceeded. */
  TLE,
  /** Memory limit exceeded. */
  MLE,
  /** Output limit exceeded. */
  OLE,
  /** Run-time error, or a case that could not be judged. */
  RE
}
