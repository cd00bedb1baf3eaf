package solve.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Thrown when a file or stream cannot be read or written. The message names it and the cause. */
public final class FileException extends UncheckedIOException {
  /** Reports a failed {@code action} on a file, such as "read a.in". */
  public FileException(String action, IOException cause) {
    super("cannot " + action + ": " + reason(cause), cause);
  }

  private static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    return String.valueOf(
        failure instanceof FileSystemException onFile ? onFile.getReason() : failure.getMessage());
  }
}
