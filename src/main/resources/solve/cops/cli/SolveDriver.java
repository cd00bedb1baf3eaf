package solve.driver;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Calls a solution's start and nextMove for solve, which referees. */
public final class SolveDriver {
  private SolveDriver() {}

  /** Takes the name of the solution's class. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    BufferedReader questions =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    System.setIn(InputStream.nullInputStream());
    // The answers go the same way, so she must not really close it.
    System.setOut(
        new PrintStream(System.out, true) {
          @Override
          public void close() {
            flush();
          }
        });
    boolean[][] alleys = new boolean[Integer.parseInt(questions.readLine())][];
    for (int u = 0; u < alleys.length; u++) {
      String row = questions.readLine();
      alleys[u] = new boolean[alleys.length];
      for (int v = 0; v < alleys.length; v++) {
        alleys[u][v] = row.charAt(2 * v) == '1';
      }
    }
    try {
      play(Class.forName(args[0]), alleys, questions);
    } catch (InvocationTargetException thrownBySolution) {
      thrownBySolution.getCause().printStackTrace();
      System.exit(1);
    }
  }

  /** The method may be private, or come from a superclass or an interface. */
  private static Method find(Class<?> type, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    Method method = null;
    for (Class<?> owner = type; owner != null && method == null; owner = owner.getSuperclass()) {
      for (Method own : owner.getDeclaredMethods()) {
        if (own.getName().equals(name) && Arrays.equals(own.getParameterTypes(), parameters)) {
          method = own;
        }
      }
    }
    method = method == null ? type.getMethod(name, parameters) : method;
    method.setAccessible(true);
    return method;
  }

  private static void play(Class<?> type, boolean[][] alleys, BufferedReader questions)
      throws IOException, ReflectiveOperationException {
    Method start = find(type, "start", int.class, boolean[][].class);
    Method nextMove = find(type, "nextMove", int.class);
    Object solution = null;
    if (!Modifier.isStatic(start.getModifiers() & nextMove.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      solution = constructor.newInstance();
    }
    OutputStream answers = new FileOutputStream(FileDescriptor.out);
    boolean[][] given = new boolean[alleys.length][];
    for (int u = 0; u < alleys.length; u++) {
      given[u] = alleys[u].clone();
    }
    Object cop = start.invoke(solution, alleys.length, alleys);
    for (long waited = 0; ; ) {
      System.out.flush();
      long asked = System.nanoTime();
      StringBuilder answer =
          new StringBuilder("\1solve-move ").append(cop).append(' ').append(waited).append('\n');
      answers.write(answer.toString().getBytes(StandardCharsets.US_ASCII));
      String robber = questions.readLine();
      if (robber == null) {
        return;
      }
      waited += System.nanoTime() - asked;
      if (robber.startsWith("-")) { // The last question: has the array changed?
        cop = Arrays.deepEquals(alleys, given) ? 0 : 1;
      } else {
        cop = nextMove.invoke(solution, Integer.parseInt(robber));
      }
    }
  }
}
