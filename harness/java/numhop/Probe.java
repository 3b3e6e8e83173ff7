package numhop;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/**
 * What a probed program calls. numhop puts at(LINE) before each statement, and watch() around each new
 * container. This notes which line the program is on, reports twice, and ends it.
 * src/sandbox/evidence.ts describes the report.
 */
public final class Probe {
  private static final int END_ITEMS = 60_000;
  private static final int MOST_CELLS = 1_000_000;
  /** Samples to wait for the next statement, before reporting without the containers. */
  private static final int PATIENCE = 500;
  private static final Map<String, Object> watched = new LinkedHashMap<>();
  private static final int[] samples = new int[65536];
  private static volatile int line;
  private static volatile boolean due;
  private static volatile boolean reporting;
  private static volatile Thread program = Thread.currentThread();
  private static volatile long reportingMs;
  private static int moments;

  static {
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
      if (error instanceof OutOfMemoryError) report(false);
    });
    Thread sampler = new Thread(Probe::sample);
    sampler.setDaemon(true);
    sampler.start();
  }

  public static <T> T watch(String name, T container) {
    watched.put(name, container);
    return container;
  }

  public static void at(int next) {
    // Between two statements no container is half changed, so this is the time to look at them.
    if (due && !reporting) report(true);
    program = Thread.currentThread();
    line = next;
  }

  private static long cpuMs() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(program.getId()) / 1_000_000 - reportingMs;
  }

  private static void sample() {
    double stopMs = Double.parseDouble(System.getenv("NUMHOP_PROBE_MS"));
    double stopBytes = Double.parseDouble(System.getenv("NUMHOP_PROBE_MEGABYTES")) * (1 << 20);
    Runtime heap = Runtime.getRuntime();
    for (int waited = 0; ; waited = due && !reporting ? waited + 1 : 0) {
      java.util.concurrent.locks.LockSupport.parkNanos(2_000_000);
      synchronized (Probe.class) {
        samples[line % samples.length]++;
        double share = (moments + 1) / 2.0;
        if (cpuMs() >= share * stopMs || heap.totalMemory() - heap.freeMemory() >= share * stopBytes) due = true;
        if (waited > PATIENCE) report(false);
      }
    }
  }

  private static synchronized void report(boolean withContainers) {
    reporting = true;
    long began = cpuMs();
    StringJoiner lines = new StringJoiner(",");
    for (int at = 1; at < samples.length; at++) if (samples[at] > 0) lines.add("\"" + at + "\":" + samples[at]);
    StringJoiner containers = new StringJoiner(",");
    String depth = "";
    if (withContainers) {
      watched.forEach((name, container) -> describe(name, container, containers));
      // Java lists 1024 calls at the most.
      int frames = 0;
      for (StackTraceElement frame : new Throwable().getStackTrace()) if ("Source.java".equals(frame.getFileName())) frames++;
      depth = ",\"depth\":" + frames;
    }
    System.err.println("\nnumhop-probe {\"line\":" + line + depth
        + ",\"samples\":{" + lines + "},\"containers\":[" + containers + "]}");
    if (++moments == 2 || !withContainers) Runtime.getRuntime().halt(0);
    reportingMs += cpuMs() - began;
    due = reporting = false;
  }

  private static List<Object> itemsOf(Object array) {
    return new AbstractList<Object>() {
      public Object get(int index) {
        return Array.get(array, index);
      }

      public int size() {
        return Array.getLength(array);
      }
    };
  }

  /** The parts of one item: the cells of a row, the fields of a student's class, or the item itself. */
  private static List<Object> partsOf(Object item) {
    if (item == null || item instanceof Number || item instanceof String) return Collections.singletonList(item);
    if (item.getClass().isArray()) return itemsOf(item);
    if (item.getClass().getName().equals("java.awt.Point")) return Arrays.asList(((java.awt.Point) item).x, ((java.awt.Point) item).y);
    if (item instanceof Collection) return new ArrayList<>((Collection<?>) item);
    List<Object> parts = new ArrayList<>();
    try {
      for (Field field : item.getClass().getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())) continue;
        field.setAccessible(true);
        parts.add(field.get(item));
      }
    } catch (IllegalAccessException | RuntimeException closed) {
      return Collections.singletonList(item);
    }
    return parts.isEmpty() ? Collections.singletonList(item) : parts;
  }

  /** Repeats and rows are looked for at the two ends of a long container, as that is slow. */
  private static void describe(String name, Object container, StringJoiner into) {
    Collection<?> all;
    if (container instanceof Map) all = ((Map<?, ?>) container).keySet();
    else if (container instanceof Collection) all = (Collection<?>) container;
    else if (container.getClass().isArray()) all = itemsOf(container);
    else return;
    int length = all.size();
    List<Object> items = new ArrayList<>();
    long cells = 0;
    int at = 0;
    LongSummaryStatistics numbers = new LongSummaryStatistics();
    for (Object item : all) {
      if (item instanceof Integer || item instanceof Long) numbers.accept(((Number) item).longValue());
      if (at++ >= END_ITEMS && at <= length - END_ITEMS) continue;
      items.add(item);
      if (item != null && item.getClass().isArray()) cells += Array.getLength(item);
    }
    String type = container.getClass().getSimpleName();
    String facts = "{\"name\":\"" + name + "\",\"type\":\"" + type + "\",\"length\":" + length;
    if (cells > 0 && items.size() == length) facts += ",\"cells\":" + cells;
    into.add(facts + (cells <= MOST_CELLS ? contentsOf(items, numbers) : "") + "}");
  }

  private static String contentsOf(List<Object> items, LongSummaryStatistics numbers) {
    Set<List<Object>> seen = new HashSet<>();
    boolean repeats = false;
    for (Object item : items) {
      List<Object> parts = partsOf(item);
      for (Object part : parts)
        if (part instanceof Integer || part instanceof Long) numbers.accept(((Number) part).longValue());
      repeats = repeats || !seen.add(parts);
    }
    String range = ",\"least\":\"" + numbers.getMin() + "\",\"most\":\"" + numbers.getMax() + "\"";
    return (numbers.getCount() > 0 ? range : "") + (repeats ? ",\"repeats\":true" : "");
  }
}
