package solve.judge;

/** Gives one case its verdict. It may be called from several threads at once. */
public interface Judge {
  Result judge(Case testCase) throws InterruptedException;
}
