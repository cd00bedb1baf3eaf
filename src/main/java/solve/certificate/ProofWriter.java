package solve.certificate;

import java.util.function.Consumer;

/** Writes a certificate a line at a time, so that a large one is never held whole. */
public final class ProofWriter {
  private final Consumer<String> out;
  private final StringBuilder line = new StringBuilder();

  /** Writes the header line and the answer line. */
  public ProofWriter(Consumer<String> out, String problem, String answer) {
    this.out = out;
    word(ProofReader.MAGIC).number(ProofReader.VERSION).word(problem).end();
    word("answer").word(answer).end();
  }

  public ProofWriter word(String word) {
    line.append(line.isEmpty() ? "" : " ").append(word);
    return this;
  }

  /** Appends a space and a number to the current line, which must already have a word. */
  public ProofWriter number(long number) {
    line.append(' ').append(number);
    return this;
  }

  public void end() {
    out.accept(line.append('\n').toString());
    line.setLength(0);
  }
}
