package solve.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A standard stream on Windows, which takes UTF-8. A console would read those bytes in its own code
 * page, and changing the page can clear the screen. So text that is not ASCII is given to a console
 * as UTF-16. A file or a pipe gets the bytes as they are.
 */
final class WindowsConsole extends FileOutputStream {
  /** The calls of kernel32.dll. They are loaded only if some text is not ASCII. */
  @SuppressWarnings("checkstyle:MethodName")
  private interface Kernel32 extends Library {
    Kernel32 CALLS = Native.load("kernel32", Kernel32.class);

    Pointer GetStdHandle(int which);

    boolean WriteConsoleW(
        Pointer console, char[] text, int length, int[] written, @Nullable Pointer reserved);
  }

  private static final int STD_OUTPUT_HANDLE = -11;
  private static final int STD_ERROR_HANDLE = -12;

  private final int handle;
  private boolean mayBeConsole = true;

  private WindowsConsole(FileDescriptor stream) {
    super(stream);
    handle = stream == FileDescriptor.out ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
  }

  static FileOutputStream of(FileDescriptor stream) {
    return new WindowsConsole(stream);
  }

  /** Writes UTF-8 bytes, which must be whole characters, as they are from every caller. */
  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    String text = mayBeConsole ? new String(bytes, from, length, UTF_8) : "";
    if (text.chars().allMatch(unit -> unit < 0x80) || !writeToConsole(text)) {
      super.write(bytes, from, length);
    }
  }

  /** Writes the text as UTF-16. Returns false if that fails, as when the stream is no console. */
  private boolean writeToConsole(String text) {
    try {
      Pointer console = Kernel32.CALLS.GetStdHandle(handle);
      mayBeConsole =
          Kernel32.CALLS.WriteConsoleW(
              console, text.toCharArray(), text.length(), new int[1], null);
    } catch (LinkageError noNativePart) {
      mayBeConsole = false;
    }
    return mayBeConsole;
  }
}
