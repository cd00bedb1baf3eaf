package solve.cli;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import solve.console.Streams;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.UsageException;
import solve.judge.UnfinishedException;
import solve.view.Printable;

/** Runs a job, and turns each way that it can end into one message and an exit status. */
public final class Runner {
  private Runner() {}

  public static int run(String command, Job job, Streams streams) {
    int status = Status.OK;
    try {
      try {
        status = job.run(streams);
      } finally {
        streams.progress().clear();
        streams.flush();
      }
      return status;
    } catch (InputException | FileException | UsageException | InvalidPathException e) {
      return complain(streams, command, String.valueOf(e.getMessage()), Status.REFUSED);
    } catch (UncheckedIOException e) {
      String cause =
          "cannot write the output: " + (e.getCause() == null ? e : e.getCause()).getMessage();
      return streams.writesToPipe() ? status : complain(streams, command, cause, Status.REFUSED);
    } catch (UnfinishedException e) {
      return complain(streams, command, String.valueOf(e.getMessage()), Status.UNFINISHED);
    } catch (OutOfMemoryError e) {
      return complain(streams, command, UnfinishedException.OUT_OF_MEMORY, Status.UNFINISHED);
    } catch (RuntimeException | InterruptedException | StackOverflowError | LinkageError e) {
      complain(streams, command, "this is a bug in solve; please report it with the input", 0);
      e.printStackTrace(streams.err);
      return Status.BUG;
    }
  }

  public static int complain(Streams streams, String command, String message, int status) {
    streams.err.print(command + ": " + Printable.name(message) + "\n");
    return status;
  }
}
