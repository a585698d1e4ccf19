import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Java's compile step: javac, but a public class may be in a file of any name. Leaves the classes
 * in program.jar, and the name of the one that starts the program in program.entry.
 */
final class Compile {
  private static final String LAUNCHER = "judge.Launch";

  private static final class Source extends SimpleJavaFileObject {
    private final String name;

    Source(String name) {
      super(Path.of(name).toUri(), Kind.SOURCE);
      this.name = name;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
      return Files.readString(Path.of(name));
    }

    @Override
    public boolean isNameCompatible(String className, Kind kind) {
      return !className.contains("-") || super.isNameCompatible(className, kind);
    }
  }

  private static final class Classes extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, ByteArrayOutputStream> byName = new TreeMap<>();

    Classes(JavaCompiler javac) {
      super(javac.getStandardFileManager(null, null, null));
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          byName.put(name, new ByteArrayOutputStream());
          return byName.get(name);
        }
      };
    }

    void writeJar(String file) throws IOException {
      try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(file))) {
        for (String name : byName.keySet()) {
          jar.putNextEntry(new ZipEntry(name.replace('.', '/').concat(".class")));
          byName.get(name).writeTo(jar);
        }
      }
    }
  }

  private static final class Messages implements DiagnosticListener<JavaFileObject> {
    private boolean hasError;

    @Override
    public void report(Diagnostic<? extends JavaFileObject> message) {
      hasError |= message.getKind() == Diagnostic.Kind.ERROR;
      System.err.println(message);
    }

    void exitAfterError() {
      if (hasError) {
        System.exit(1);
      }
    }
  }

  private static boolean isMain(Element member) {
    return member instanceof ExecutableElement method
        && method.getSimpleName().contentEquals("main")
        && method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
        && method.getParameters().size() == 1
        && method.getParameters().get(0).asType().toString().matches("java.lang.String\\W+");
  }

  /** Lower is likelier to be the class that its author runs. */
  private static int rank(TypeElement type) {
    return (type.getSimpleName().contentEquals("Main") ? 0 : 4)
        + (type.getNestingKind().isNested() ? 2 : 0)
        + (type.getModifiers().contains(Modifier.PUBLIC) ? 0 : 1);
  }

  private static void findMains(
      JavacTask task, Iterable<? extends Element> elements, Map<Integer, List<String>> byRank) {
    for (Element element : elements) {
      if (element instanceof TypeElement type) {
        findMains(task, type.getEnclosedElements(), byRank);
      } else if (isMain(element) && element.getEnclosingElement() instanceof TypeElement owner) {
        String name = task.getElements().getBinaryName(owner).toString();
        if (!name.equals(LAUNCHER)) {
          byRank.putIfAbsent(rank(owner), new ArrayList<>());
          byRank.get(rank(owner)).add(name);
        }
      }
    }
  }

  private static String chooseEntry(JavacTask task, Iterable<? extends Element> types) {
    TreeMap<Integer, List<String>> byRank = new TreeMap<>();
    findMains(task, types, byRank);
    if (byRank.isEmpty()) {
      System.err.println("No class has a method `public static void main(String[] args)`.");
      System.exit(1);
    }
    List<String> best = byRank.firstEntry().getValue();
    if (best.size() > 1) {
      System.err.printf(
          "The program could start in any of %s. Name the right one Main.%n",
          String.join(", ", best));
      System.exit(1);
    }
    return best.get(0);
  }

  public static void main(String[] files) throws IOException {
    List<Source> sources = new ArrayList<>(List.of(new Source(".judge/Launch.java")));
    for (String file : files) {
      // Eclipse adds one to every new project.
      if (!file.endsWith("/module-info.java")) {
        sources.add(new Source(file));
      }
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    Classes classes = new Classes(javac);
    Messages messages = new Messages();
    // Joining strings the older way saves every run the start-up of method handles.
    List<String> options = List.of("-proc:none", "-cp", "none", "-XDstringConcat=inline");
    JavacTask task = (JavacTask) javac.getTask(null, classes, messages, options, null, sources);
    task.parse();
    messages.exitAfterError();
    Iterable<? extends Element> types = task.analyze();
    messages.exitAfterError();
    Files.writeString(Path.of("program.entry"), chooseEntry(task, types));
    task.generate();
    messages.exitAfterError();
    classes.writeJar("program.jar");
  }
}
