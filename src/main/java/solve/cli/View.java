package solve.cli;

/** What a solver prints. */
enum View {
  PLAIN,
  EXPLANATION,
  JSON,
  PICTURE
}
