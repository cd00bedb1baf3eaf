package solve.judge.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells by a file's access time whether a program has read it. No verdict depends on it. */
record ReadWatch(Path file) {
  private static final FileTime NEVER = FileTime.fromMillis(0);

  /** Whether the temporary folder's file system records reads; null until that has been tried. */
  private static volatile @Nullable Boolean recordsReads;

  /** Starts to watch a file. Returns empty if the file system does not record reads. */
  static Optional<ReadWatch> on(Path file) {
    ReadWatch watch = new ReadWatch(file);
    try {
      if (recordsReads == null && Files.size(file) > 0) {
        watch.reset();
        try (InputStream in = Files.newInputStream(file)) {
          recordsReads = in.read() >= 0 && !watch.isUnread();
        }
      }
      watch.reset();
      return Optional.of(watch).filter(any -> Boolean.TRUE.equals(recordsReads));
    } catch (IOException cannotTell) {
      return Optional.empty();
    }
  }

  private void reset() throws IOException {
    Files.getFileAttributeView(file, BasicFileAttributeView.class).setTimes(null, NEVER, null);
  }

  boolean isUnread() {
    try {
      return Files.readAttributes(file, BasicFileAttributes.class).lastAccessTime().equals(NEVER);
    } catch (IOException removed) {
      return false;
    }
  }
}
