package solve.judge.process;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.IntSupplier;

/** A pipe whose ends are file descriptors of the C library, for which Java has no streams. */
record Pipe(int readEnd, int writeEnd) {
  private static final int EINTR = 4;
  private static final int O_CLOEXEC = 0x80000;

  /** No other program inherits it: on macOS, posix_spawn sees to that. */
  static Pipe open() throws IOException {
    int[] ends = new int[2];
    if ((Platform.isLinux() ? Libc.C.pipe2(ends, O_CLOEXEC) : Libc.C.pipe(ends)) != 0) {
      throw new IOException("too many open files");
    }
    return new Pipe(ends[0], ends[1]);
  }

  /** Makes a call again for as long as a signal interrupts it. */
  static int uninterrupted(IntSupplier call) {
    int result = call.getAsInt();
    while (result < 0 && Native.getLastError() == EINTR) {
      result = call.getAsInt();
    }
    return result;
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
        int count =
            uninterrupted(() -> Libc.C.read(readEnd, start, new NativeLong(length)).intValue());
        System.arraycopy(start, 0, bytes, offset, Math.max(0, count));
        return count > 0 ? count : -1;
      }

      @Override
      public void close() {
        Libc.C.close(readEnd);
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
          count =
              uninterrupted(
                  () -> Libc.C.write(writeEnd, rest, new NativeLong(rest.length)).intValue());
          if (count < 0) {
            throw new IOException("the reader has ended");
          }
        }
      }

      @Override
      public void close() {
        Libc.C.close(writeEnd);
      }
    };
  }
}
