package numhop;

import java.io.*;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * Compiles any number of programs in one JVM, where each after the first takes a tenth of the time.
 *
 * <p>The argument names a file with a line for each program: its source and perhaps a driver, in Base64.
 * A line of output is
 * "built MAIN-CLASS CAN-SHARE JAR" or "failed MESSAGES", with the last word in Base64.
 */
public final class Build {
  private static final String[] FILE_NAMES = {"Source.java", "NumhopDriver.java"};
  // With -g a NullPointerException names the variable. Joining strings in the old way makes a program start sooner.
  private static final List<String> OPTIONS = Arrays.asList("-g", "-nowarn", "-proc:none", "-XDstringConcat=inline");

  public static void main(String[] arguments) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager libraries = compiler.getStandardFileManager(null, Locale.ROOT, null);
    BufferedReader programs = new BufferedReader(new FileReader(arguments[0]));
    for (String line; (line = programs.readLine()) != null; ) {
      List<JavaFileObject> files = new ArrayList<>();
      for (String word : line.split(" ")) files.add(sourceFile(FILE_NAMES[files.size()], word));
      Map<String, byte[]> classes = new TreeMap<>();
      StringWriter messages = new StringWriter();
      if (compiler.getTask(messages, keeping(classes, libraries), null, OPTIONS, null, files).call()) {
        String canShare = String.valueOf(Sharing.isSafe(classes));
        System.out.println(String.join(" ", "built", base64(mainClass(classes)), canShare, base64(Jar.pack(classes))));
      } else System.out.println("failed " + base64(messages.toString()));
    }
  }

  private static String base64(String text) {
    return base64(text.getBytes(StandardCharsets.UTF_8));
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  private static JavaFileObject sourceFile(String name, String base64) {
    return new SimpleJavaFileObject(URI.create("memory:/" + name), JavaFileObject.Kind.SOURCE) {
      public CharSequence getCharContent(boolean ignoreErrors) {
        return new String(Base64.getDecoder().decode(base64), StandardCharsets.UTF_8);
      }

      public String getName() {
        return name;
      }

      /** A public class may have any name, whatever its file was called. */
      public boolean isNameCompatible(String className, Kind kind) {
        return !className.endsWith("-info");
      }
    };
  }

  /** A file manager that puts the compiled classes into a map. */
  private static JavaFileManager keeping(Map<String, byte[]> classes, JavaFileManager libraries) {
    return new ForwardingJavaFileManager<JavaFileManager>(libraries) {
      public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  /** The class to start: the driver if there is one, else Main, else any with a main method. */
  private static String mainClass(Map<String, byte[]> classes) {
    ClassLoader loader = new Sharing.Loader(classes);
    String found = "Main";
    for (String name : classes.keySet()) if (name.endsWith("NumhopDriver")) return name;
    for (String name : classes.keySet()) {
      try {
        // Loading a class in this way runs none of its code.
        Class<?> type = Class.forName(name, false, loader);
        if (!Modifier.isStatic(type.getDeclaredMethod("main", String[].class).getModifiers())) continue;
        if (type.getSimpleName().equals("Main")) return name;
        found = name;
      } catch (ReflectiveOperationException | LinkageError | SecurityException noMain) {
        // Another class may have it.
      }
    }
    return found;
  }
}
