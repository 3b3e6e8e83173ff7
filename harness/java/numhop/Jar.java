package numhop;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;

/** Turns compiled classes into a jar, and back. The classes are in a map, by their full names. */
public final class Jar {
  /** Packs the classes in the current folder. Not every JDK puts its own jar tool on the PATH. */
  public static void main(String[] arguments) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Path file : Files.walk(Paths.get("")).toArray(Path[]::new))
      if (file.toString().endsWith(".class")) classes.put(className(file.toString()), Files.readAllBytes(file));
    Files.write(Paths.get(arguments[0]), pack(classes));
  }

  private static String className(String path) {
    return path.substring(0, path.lastIndexOf('.')).replace('/', '.').replace('\\', '.');
  }

  static byte[] pack(Map<String, byte[]> classes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  static Map<String, byte[]> unpack(String file) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (ZipFile jar = new ZipFile(file)) {
      for (ZipEntry entry : Collections.list(jar.entries()))
        classes.put(className(entry.getName()), readAll(jar.getInputStream(entry)));
    }
    return classes;
  }

  /** Java 8, which many students still have, lacks InputStream.readAllBytes. */
  static byte[] readAll(InputStream stream) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] chunk = new byte[8192];
    for (int count; (count = stream.read(chunk)) > 0; ) bytes.write(chunk, 0, count);
    return bytes.toByteArray();
  }
}
