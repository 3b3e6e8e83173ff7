package numhop;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.*;

/**
 * Runs many cases in one JVM, each with its own class loader, thread and streams. Sharing says which
 * programs may. All of this is one run to the sandbox, so its limits hold for the cases together.
 *
 * <p>A line of input.txt is a case: a jar, and then its main class and its input in Base64. The arguments
 * are the CPU milliseconds for one case, and those after which no further case is started.
 * src/sandbox/languages/sharing.ts describes the output.
 */
public final class Cases {
  private static final int MOST_OUTPUT_BYTES = 1 << 20;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final PrintStream RESULTS = System.out;

  private static ByteArrayOutputStream output;
  /** Whether the line for the present case has been printed. */
  private static boolean hasEnded;
  private static long allNanos;

  /** Takes the place of System.exit. What the program prints after this no longer counts. */
  public static void exit(int code) {
    end(code == 0 ? "finished" : "crashed", THREADS.getCurrentThreadCpuTime());
    throw new Error("exit");
  }

  private static synchronized void end(String ending, long nanos) {
    if (hasEnded) return;
    hasEnded = true;
    allNanos += nanos;
    byte[] printed = ending.equals("finished") ? output.toByteArray() : new byte[0];
    if (printed.length > MOST_OUTPUT_BYTES) giveUp();
    RESULTS.println(ending + " " + nanos / 1000 + " " + Base64.getEncoder().encodeToString(printed));
  }

  /** numhop runs the cases that are left in another JVM. */
  private static void giveUp() {
    Runtime.getRuntime().halt(1);
  }

  public static void main(String[] arguments) throws Exception {
    long mostNanosForOne = Long.parseLong(arguments[0]) * 1_000_000;
    long mostNanosForAll = Long.parseLong(arguments[1]) * 1_000_000;
    Map<String, Map<String, byte[]>> jars = new HashMap<>();
    BufferedReader cases = new BufferedReader(new FileReader("input.txt"));
    for (String line; allNanos < mostNanosForAll && (line = cases.readLine()) != null; ) {
      String[] words = line.split(" ", -1);
      if (!jars.containsKey(words[0])) jars.put(words[0], classesIn(words[0]));
      String mainClass = new String(Base64.getDecoder().decode(words[1]), "UTF-8");
      Thread thread = start(new Sharing.Loader(jars.get(words[0])), mainClass, Base64.getDecoder().decode(words[2]));
      for (thread.join(10); thread.isAlive(); thread.join(10)) {
        long nanos = THREADS.getThreadCpuTime(thread.getId());
        if (nanos <= mostNanosForOne) continue;
        // A thread cannot be stopped safely, so the JVM has to go with it.
        end("timed-out", nanos);
        giveUp();
      }
      if (!hasEnded) giveUp();
    }
  }

  private static Map<String, byte[]> classesIn(String jar) throws IOException {
    Map<String, byte[]> classes = Jar.unpack(jar);
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) entry.setValue(Sharing.withoutExit(entry.getValue()));
    return classes;
  }

  private static Thread start(ClassLoader loader, String mainClass, byte[] input) {
    hasEnded = false;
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
          end("finished", THREADS.getCurrentThreadCpuTime());
        } catch (InvocationTargetException crash) {
          end("crashed", THREADS.getCurrentThreadCpuTime());
          // Running out of memory or stack may have left the JDK's own classes half set up.
          if (crash.getCause() instanceof VirtualMachineError) giveUp();
        } catch (ReflectiveOperationException cannotStart) {
          // The case has no result, and is run again alone, where it shows its real error.
        }
      }
    };
    thread.start();
    return thread;
  }
}
