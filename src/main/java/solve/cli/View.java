package solve.cli;

/** What a solver prints. */
enum View {
  PLAIN,
  /** The plain answer, found by the plain search. */
  BRUTE_FORCE
}
