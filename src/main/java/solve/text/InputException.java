package solve.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Something the user gave is refused. The message names the place and the cause. */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  /** A fault on a line, counted from 1. */
  public InputException(long line, String cause) {
    this("line " + line + ": " + cause);
  }

  /** A failed {@code action} on a file, such as "read a.in". */
  public InputException(String action, IOException cause) {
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
