package solve.judge.process;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import solve.input.Text;

/** Keeps what a program writes to one stream, up to a limit, so the program never blocks. */
final class OutputBuffer extends OutputStream {
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private final int limit;
  private final boolean keepsEnds;
  private volatile long written;

  /** Whether anything but white space was discarded after the kept bytes. */
  private boolean lostText;

  private OutputBuffer(int limit, boolean keepsEnds) {
    this.limit = limit;
    this.keepsEnds = keepsEnds;
  }

  /** Returns a buffer that keeps the first {@code limit} bytes. */
  static OutputBuffer head(int limit) {
    return new OutputBuffer(limit, false);
  }

  /** Returns a buffer that keeps at least the first and the last {@code limit} bytes. */
  static OutputBuffer ends(int limit) {
    return new OutputBuffer(limit, true);
  }

  long written() {
    return written;
  }

  synchronized String text() {
    return Text.decode(kept.toByteArray()) + (lostText ? "..." : "");
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    written += length;
    if (keepsEnds && kept.size() > 3 * limit) {
      byte[] all = kept.toByteArray();
      kept.reset();
      kept.write(all, 0, limit);
      kept.write(all, all.length - limit, limit);
    }
    int taken = keepsEnds ? length : Math.min(length, limit - kept.size());
    kept.write(bytes, offset, taken);
    for (int at = offset + taken; at < offset + length && !lostText; at++) {
      lostText = !Character.isWhitespace(bytes[at]);
    }
  }
}
