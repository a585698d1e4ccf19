package judge;

import java.io.FileInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Runs the class that Compile chose. An uncaught exception in any thread fails the program, which
 * Java would let succeed without the thread that was to solve the problem.
 */
public final class Launch implements Thread.UncaughtExceptionHandler {
  private Launch() {}

  private static void dropOwnFrames(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    int kept = frames.length;
    while (kept > 0 && frames[kept - 1].getClassName().matches("judge.Launch|.*\\.reflect\\..*")) {
      kept--;
    }
    error.setStackTrace(Arrays.copyOf(frames, kept));
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    try {
      dropOwnFrames(error);
      System.out.flush();
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      error.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  public static void main(String[] arguments) throws Throwable {
    Thread.setDefaultUncaughtExceptionHandler(new Launch());
    String entry;
    try (InputStream file = new FileInputStream("program.entry")) {
      entry = new String(file.readAllBytes(), "UTF-8");
    }
    Method main = Class.forName(entry).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) arguments);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }
}
