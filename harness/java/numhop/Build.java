package numhop;

import java.io.*;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import javax.tools.*;

/**
 * Compiles any number of programs in one go. If there are several, each is in a package of its own.
 *
 * <p>The argument names a file with a line for each program: its source and perhaps a driver, in Base64.
 * A line of output is "built MAIN-CLASS CAN-SHARE JAR" or "failed MESSAGES". Texts and the jar are in Base64.
 */
public final class Build {
  private static final String[] FILE_NAMES = {"Source.java", "NumhopDriver.java"};
  private static final List<String> OPTIONS = Arrays.asList(
      "-nowarn", "-proc:none",
      // With this, a NullPointerException names the variable.
      "-g",
      // Joining strings in the old way makes a program start sooner.
      "-XDstringConcat=inline");

  private static final class Program {
    final List<JavaFileObject> files = new ArrayList<>();
    final Map<String, byte[]> classes = new TreeMap<>();
    final StringBuilder errors = new StringBuilder();
  }

  private static final Map<FileObject, Program> PROGRAM_OF_FILE = new IdentityHashMap<>();

  public static void main(String[] arguments) throws IOException {
    List<Program> programs = new ArrayList<>();
    for (String line : Files.readAllLines(Paths.get(arguments[0]))) {
      Program program = new Program();
      for (String word : line.split(" ")) program.files.add(sourceFile(FILE_NAMES[program.files.size()], word));
      for (JavaFileObject file : program.files) PROGRAM_OF_FILE.put(file, program);
      programs.add(program);
    }
    compile(programs);
    for (Program program : programs) {
      Map<String, byte[]> classes = program.classes;
      if (program.errors.length() > 0) System.out.println("failed " + base64(program.errors.toString()));
      else System.out.println(
          "built " + base64(mainClass(classes)) + " " + Sharing.isSafe(classes) + " " + base64(Jar.pack(classes)));
    }
  }

  /** The compiler stops at errors, so it is run again without the programs that had them. */
  private static void compile(List<Program> programs) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager manager = keepingClasses(compiler.getStandardFileManager(null, Locale.ROOT, null));
    DiagnosticListener<JavaFileObject> listener = (message) -> {
      if (message.getKind() != Diagnostic.Kind.ERROR) return;
      Program program = PROGRAM_OF_FILE.get(message.getSource());
      if (program == null) throw new IllegalStateException(message.toString());
      program.errors.append(message).append('\n');
    };
    for (int lastCount = -1; ; ) {
      List<JavaFileObject> files = new ArrayList<>();
      for (Program program : programs) if (program.errors.length() == 0) files.addAll(program.files);
      if (files.size() == lastCount) throw new IllegalStateException("The compiler failed without a message");
      lastCount = files.size();
      if (files.isEmpty() || compiler.getTask(null, manager, listener, OPTIONS, null, files).call()) return;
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

  /** A file manager that gives each compiled class to its program, and writes no file. */
  private static JavaFileManager keepingClasses(JavaFileManager libraries) {
    return new ForwardingJavaFileManager<JavaFileManager>(libraries) {
      public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              public void close() {
                PROGRAM_OF_FILE.get(source).classes.put(name, toByteArray());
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
