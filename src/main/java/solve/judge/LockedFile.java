package solve.judge;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import solve.judge.process.Shutdown;

/**
 * Changes a file in place, while others may change it too. Runs of solve take turns by a lock. An
 * editor takes no lock, so the file is looked at again just before and just after it is written.
 */
final class LockedFile {
  /** The offset to lock: beyond any file's end, since on Windows a locked byte cannot be read. */
  private static final long LOCKED_BYTE = 1L << 40;

  private static final int MOST_TRIES = 20;
  private static final Duration PAUSE = Duration.ofMillis(20);

  private LockedFile() {}

  /**
   * Applies {@code change} to the file's content under the lock, and returns the new content.
   * {@code change} must not open the file, or POSIX drops the lock.
   */
  static synchronized byte[] update(Path path, UnaryOperator<byte[]> change) throws IOException {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      boolean isNew = !Files.exists(path);
      try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
        Object identity = identityOf(path);
        lock(file);
        byte[] old = read(file);
        if (!isNew && (old.length == 0 || old[old.length - 1] != '\n')) {
          LockSupport.parkNanos(PAUSE.toNanos()); // An editor may be in the middle of its save.
        }
        byte[] changed = change.apply(old);
        if (Arrays.equals(old, read(file))) {
          Shutdown.unlessBegun(undo -> overwrite(file, old, changed));
          // An editor may save by putting a new file in the old one's place.
          if (identity.equals(identityOf(path))) {
            return changed;
          }
        }
      }
    }
    throw new IOException("another program keeps changing it");
  }

  private static void lock(RandomAccessFile file) {
    try {
      file.getChannel().lock(LOCKED_BYTE, 1, false);
    } catch (IOException noLocksHere) {
      // On such a network drive, another run is treated as an editor.
    }
  }

  private static Object identityOf(Path path) throws IOException {
    return Objects.requireNonNullElse(
        Files.readAttributes(path, BasicFileAttributes.class).fileKey(), path);
  }

  private static byte[] read(RandomAccessFile file) throws IOException {
    byte[] bytes = new byte[OutputFile.requireSmall(file.length())];
    file.seek(0);
    file.readFully(bytes);
    return bytes;
  }

  /**
   * Replaces the file's {@code old} content by {@code bytes}, and returns them. The new tail is
   * written first, so a full disk is found before any old byte is gone.
   */
  private static byte[] overwrite(RandomAccessFile file, byte[] old, byte[] bytes)
      throws IOException {
    int first = Arrays.mismatch(old, bytes);
    if (first >= 0) {
      int shared = Math.min(old.length, bytes.length);
      try {
        file.seek(shared);
        file.write(bytes, shared, bytes.length - shared);
      } catch (IOException e) {
        file.setLength(old.length);
        throw e;
      }
      file.seek(first);
      file.write(bytes, first, shared - first);
      file.setLength(bytes.length);
    }
    return bytes;
  }
}
