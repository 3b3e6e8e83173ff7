package numhop;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Decides whether a program's cases may share one JVM.
 *
 * <p>A new class loader resets the program's own static fields, but not the JDK's: properties, the
 * default locale, threads, files. So a program shares only if all that it calls is on a list of
 * things that keep no such state. Any other program gets a new JVM for each case.
 */
final class Sharing {
  private static final Pattern STATELESS_CLASSES = Pattern.compile(String.join("|",
      "\\[.*",
      "java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|Number|Integer|Long|Short"
          + "|Byte|Double|Float|Character|Boolean|Enum|Record|Comparable|Iterable|Runnable|AutoCloseable"
          + "|Throwable|\\w*(Exception|Error))",
      // The compiler calls these for lambdas and records.
      "java/lang/invoke/LambdaMetafactory|java/lang/runtime/ObjectMethods",
      "java/util/(\\w*(List|Map|Set|Queue|Deque|Iterator|Exception)(\\$\\w+)?|Arrays|Collections?|Comparator"
          + "|Objects|Optional\\w*|Stack|Vector|Hashtable|Scanner|StringTokenizer|StringJoiner)",
      "java/util/(function/\\w+|stream/((Int|Long|Double)?Stream|Collectors))",
      "java/io/(Buffered\\w+|(Data)?InputStream|InputStreamReader|OutputStream|OutputStreamWriter|Reader"
          + "|Writer|PrintStream|PrintWriter|StreamTokenizer|IOException)",
      "java/math/\\w+|java/awt/Point|javafx/util/Pair|numhop/Arguments"));
  private static final Set<String> SYSTEM_MEMBERS = new HashSet<>(Arrays.asList(
      "in", "out", "err", "setOut", "exit", "arraycopy", "lineSeparator", "currentTimeMillis", "nanoTime"));
  // The kinds of entry in a constant pool. Those from FIELD to INTERFACE_METHOD are uses.
  private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9;
  private static final int INTERFACE_METHOD = 11, METHOD_HANDLE = 15, METHOD_TYPE = 16;

  /** A field or method that a class uses, and where the class file names its owner. */
  private static final class Use {
    String owner, name, type;
    int ownerOffset;
  }

  /** The table at the start of a class file, which lists all that it uses (JVM specification, 4.4). */
  private static final class ConstantPool {
    final List<Use> uses = new ArrayList<>();
    final Set<String> texts = new HashSet<>();
    final int count, end;

    ConstantPool(byte[] bytes) throws IOException {
      ByteBuffer file = ByteBuffer.wrap(bytes);
      count = file.getChar(8);
      int[] offsets = new int[count];
      String[] text = new String[count];
      int at = 10;
      for (int index = 1; index < count; index++) {
        int tag = bytes[at++];
        offsets[index] = at;
        if (tag == TEXT) {
          text[index] = new DataInputStream(new ByteArrayInputStream(bytes, at, bytes.length)).readUTF();
          texts.add(text[index]);
          at += 2 + file.getChar(at);
        } else if (tag == LONG || tag == DOUBLE) {
          at += 8;
          index++;
        } else if (tag == METHOD_HANDLE) at += 3;
        else at += tag == CLASS || tag == STRING || tag == METHOD_TYPE ? 2 : 4;
      }
      end = at;
      for (int offset : offsets) {
        if (offset == 0 || bytes[offset - 1] < FIELD || bytes[offset - 1] > INTERFACE_METHOD) continue;
        Use use = new Use();
        int nameAndType = offsets[file.getChar(offset + 2)];
        use.ownerOffset = offset;
        use.owner = text[file.getChar(offsets[file.getChar(offset)])];
        use.name = text[file.getChar(nameAndType)];
        use.type = text[file.getChar(nameAndType + 2)];
        uses.add(use);
      }
    }
  }

  static boolean isSafe(Map<String, byte[]> classes) throws IOException {
    for (byte[] bytes : classes.values()) {
      ConstantPool pool = new ConstantPool(bytes);
      // A finalizer would run during a later case.
      if (pool.texts.contains("finalize")) return false;
      for (Use use : pool.uses) if (!isSafe(use, classes.keySet())) return false;
    }
    return true;
  }

  private static boolean isSafe(Use use, Set<String> own) {
    if (use.name.equals("intern") || use.name.startsWith("parallel")) return false;
    // A PrintStream or a PrintWriter that is given a string opens the file of that name.
    if (use.owner.startsWith("java/io/") && use.name.equals("<init>") && use.type.startsWith("(Ljava/lang/String;"))
      return false;
    if (use.owner.equals("java/lang/System")) return SYSTEM_MEMBERS.contains(use.name);
    return own.contains(use.owner.replace('/', '.')) || STATELESS_CLASSES.matcher(use.owner).matches();
  }

  /** The class file with each call of System.exit turned into one of Cases.exit. */
  static byte[] withoutExit(byte[] bytes) throws IOException {
    ConstantPool pool = new ConstantPool(bytes);
    ByteArrayOutputStream longer = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(longer);
    out.write(bytes, 0, pool.end);
    out.writeByte(TEXT);
    out.writeUTF("numhop/Cases");
    out.writeByte(CLASS);
    out.writeShort(pool.count);
    out.write(bytes, pool.end, bytes.length - pool.end);
    ByteBuffer file = ByteBuffer.wrap(longer.toByteArray()).putChar(8, (char) (pool.count + 2));
    for (Use use : pool.uses)
      if (use.owner.equals("java/lang/System") && use.name.equals("exit"))
        file.putChar(use.ownerOffset, (char) (pool.count + 1));
    return file.array();
  }

  /** Loads a fresh copy of the program. Its own classes come first, since isSafe took those names for its own. */
  static final class Loader extends ClassLoader {
    private final Map<String, byte[]> classes;

    Loader(Map<String, byte[]> classes) {
      this.classes = classes;
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
