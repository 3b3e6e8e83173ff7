package numhop;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.util.*;

/**
 * Runs many cases of solution.jar in one JVM, each with its own class loader, thread and streams.
 * Sharing says which programs may.
 *
 * <p>A line of input is a case in Base64. For each case that ends normally it prints a line with the
 * CPU microseconds and the output in Base64. At the first that does not, or that is slow, it stops with
 * exit code 1, and numhop runs that case alone. All of this is one run to the sandbox, so the cases
 * together get no more time or memory than one may have.
 */
public final class Cases {
  private static final long SLOW_CASE_NANOS = 400_000_000;
  /** After this long the results are handed over, so that the judge can stop at a wrong one. */
  private static final long BATCH_NANOS = 500_000_000;
  private static final int MOST_OUTPUT_BYTES = 1 << 20;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private static ByteArrayOutputStream output;
  private static volatile byte[] result;
  private static volatile long caseNanos;

  /** Takes the place of System.exit. What the program prints after this no longer counts. */
  public static void exit(int code) {
    if (code != 0 && result == null) giveUp();
    finish();
    throw new Error("exit");
  }

  private static void finish() {
    if (result != null) return;
    caseNanos = THREADS.getCurrentThreadCpuTime();
    result = output.toByteArray();
  }

  private static void giveUp() {
    Runtime.getRuntime().halt(1);
  }

  public static void main(String[] arguments) throws Exception {
    Map<String, byte[]> classes = Jar.unpack("solution.jar");
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) entry.setValue(Sharing.withoutExit(entry.getValue()));
    PrintStream results = System.out;
    BufferedReader inputs = new BufferedReader(new InputStreamReader(System.in));
    long total = 0;
    for (String line; total < BATCH_NANOS && (line = inputs.readLine()) != null; total += caseNanos) {
      run(new Sharing.Loader(classes), arguments[0], Base64.getDecoder().decode(line));
      results.println(caseNanos / 1000 + " " + Base64.getEncoder().encodeToString(result));
    }
  }

  private static void run(ClassLoader loader, String mainClass, byte[] input) throws Exception {
    result = null;
    output = new ByteArrayOutputStream();
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
    System.setOut(new PrintStream(output));
    System.setErr(new PrintStream(new ByteArrayOutputStream()));
    Thread thread = new Thread("main") {
      public void run() {
        try {
          Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
          main.setAccessible(true);
          main.invoke(null, (Object) new String[0]);
          finish();
        } catch (Throwable crash) {
          // Without a result, the case is run again alone, where it shows its real error.
        }
      }
    };
    thread.start();
    while (thread.isAlive()) {
      thread.join(20);
      if (THREADS.getThreadCpuTime(thread.getId()) > SLOW_CASE_NANOS) giveUp();
    }
    if (result == null || result.length > MOST_OUTPUT_BYTES) giveUp();
  }
}
