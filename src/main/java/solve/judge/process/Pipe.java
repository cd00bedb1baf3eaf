package solve.judge.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** A pipe whose ends are file descriptors of the C library, for which Java has no streams. */
record Pipe(int readEnd, int writeEnd) {
  static Pipe open() throws IOException {
    int[] ends = new int[2];
    if (Libc.pipe(ends) != 0) {
      throw new IOException("too many open files");
    }
    return new Pipe(ends[0], ends[1]);
  }

  /** It must be closed just once. */
  InputStream reader() {
    return new InputStream() {
      @Override
      public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) {
        byte[] start = offset == 0 ? bytes : new byte[length];
        int count = Libc.uninterrupted(() -> (int) Libc.read(readEnd, start, length));
        System.arraycopy(start, 0, bytes, offset, Math.max(0, count));
        return count > 0 ? count : -1;
      }

      @Override
      public void close() {
        Libc.close(readEnd);
      }
    };
  }

  /** It must be closed just once. */
  OutputStream writer() {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value});
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int at = offset, count; at < offset + length; at += count) {
          byte[] rest = Arrays.copyOfRange(bytes, at, offset + length);
          count = Libc.uninterrupted(() -> (int) Libc.write(writeEnd, rest, rest.length));
          if (count < 0) {
            throw new IOException("the reader has ended");
          }
        }
      }

      @Override
      public void close() {
        Libc.close(writeEnd);
      }
    };
  }
}
