import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Makes each run with a class loader of its own, so that static fields start afresh; see program/warm.rs.
 * A thread cannot be stopped, so a run that takes too long ends the server, as one that exits does.
 */
public class Server {
    static final PrintStream REPLIES = System.out;
    static final DataInputStream REQUESTS = new DataInputStream(System.in);
    static final Map<File, byte[]> OWN_CLASSES = new HashMap<>();
    static final File OWN_FOLDER = new File(System.getenv("UPSOLVE_FOLDER"));
    static final ThreadGroup THREADS = new ThreadGroup("program");
    static final int KEPT_ERROR_BYTES = 4096;
    /** What the running program has printed. Null between runs. */
    static ByteArrayOutputStream output;
    static ByteArrayOutputStream errors;
    static long start;
    static volatile boolean hasCrashed;

    public static void main(String[] own) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                reply("exiting");
            }
        });
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        for (String line = readLine(); !line.isEmpty(); line = readLine()) {
            String[] head = line.split(" ");
            String source = readLine();
            String[] arguments = Arrays.copyOf(own, own.length + Integer.parseInt(head[3]) - 1);
            for (int at = own.length; at < arguments.length; at++) {
                arguments[at] = readLine();
            }
            byte[] input = new byte[Integer.parseInt(head[2])];
            REQUESTS.readFully(input);
            File classes = source.isEmpty() ? OWN_FOLDER : Sources.compiled(new File(source));
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            begin(input, Long.parseLong(head[1]));
            String ending = run(classes, arguments, (long) (Double.parseDouble(head[0]) * 1e9));
            reply(ending);
            if (ending.equals("stuck")) {
                break;
            }
            clear(new File("."));
        }
        Runtime.getRuntime().halt(0);
    }

    static String readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = REQUESTS.read(); next >= 0 && next != '\n'; next = REQUESTS.read()) {
            line.write(next);
        }
        return line.toString("UTF-8");
    }

    static void clear(File folder) {
        for (File file : folder.listFiles()) {
            // Only a real folder that is not empty stays; a link is never followed.
            if (!file.delete() && !Files.isSymbolicLink(file.toPath())) {
                clear(file);
                file.delete();
            }
        }
    }

    static ByteArrayOutputStream limited(long maxBytes) {
        return new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (size() + length > maxBytes) {
                    throw new OutOfMemoryError("too much output");
                }
                super.write(bytes, offset, length);
            }
        };
    }

    static synchronized void begin(byte[] input, long maxBytes) {
        output = limited(maxBytes);
        errors = limited(maxBytes);
        // Buffered as the real ones are: what is never flushed is lost, and a closed input cannot be read.
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true));
        System.setErr(new PrintStream(errors));
        hasCrashed = false;
        start = System.nanoTime();
    }

    static String run(File classes, String[] arguments, long nanos) throws InterruptedException {
        Method main;
        try {
            main = Entry.of(new Loader(classes));
        } catch (ReflectiveOperationException | LinkageError notCompiled) {
            return "unbuilt";
        }
        new Thread(THREADS, "main") {
            @Override
            public void run() {
                try {
                    Entry.call(main, arguments);
                } catch (ReflectiveOperationException | LinkageError thrown) {
                    hasCrashed = true;
                    System.err.println(thrown.getCause() == null ? thrown : thrown.getCause());
                }
            }
        }.start();
        for (Thread[] one = new Thread[1]; THREADS.enumerate(one) > 0; one[0].join(10)) {
            // A daemon would not keep a real run alive, and cannot be stopped here.
            if (System.nanoTime() - start > nanos || one[0].isDaemon()) {
                return "stuck";
            }
        }
        return hasCrashed ? "1" : "0";
    }

    static synchronized void reply(String ending) {
        if (output != null) {
            byte[] printed = output.toByteArray(), said = errors.toByteArray();
            int kept = Math.min(said.length, KEPT_ERROR_BYTES);
            StringBuilder head = new StringBuilder(ending).append(' ').append((System.nanoTime() - start) / 1000);
            head.append(" 0 ").append(printed.length).append(' ').append(kept).append('\n');
            REPLIES.print(head);
            REPLIES.write(printed, 0, printed.length);
            REPLIES.write(said, 0, kept);
            REPLIES.flush();
            output = null;
        }
    }

    static final class Loader extends ClassLoader {
        private final File folder;

        Loader(File folder) {
            super(getSystemClassLoader().getParent());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            File file = new File(folder, name.replace('.', '/').concat(".class"));
            synchronized (OWN_CLASSES) {
                try {
                    byte[] bytes = OWN_CLASSES.containsKey(file) ? OWN_CLASSES.get(file) : Files.readAllBytes(file.toPath());
                    if (folder == OWN_FOLDER) {
                        OWN_CLASSES.put(file, bytes);
                    }
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException missing) {
                    throw new ClassNotFoundException(name);
                }
            }
        }
    }

    /** Edited copies of the program. */
    static final class Sources {
        private Sources() {}

        /** The folder of its classes. All the sources beside it are compiled at once, while the compiler is warm. */
        static File compiled(File wanted) throws IOException {
            if (!classesOf(wanted).exists()) {
                JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
                List<String> options = Arrays.asList("-proc:none", "-g:none", "-nowarn", "-XDstringConcat=inline");
                try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
                    files.setLocation(StandardLocation.CLASS_PATH, Collections.<File>emptyList());
                    for (File source : wanted.getParentFile().listFiles()) {
                        if (!source.getName().contains(".") && classesOf(source).mkdir()) {
                            files.setLocation(StandardLocation.CLASS_OUTPUT, Arrays.asList(classesOf(source)));
                            compiler.getTask(new StringWriter(), files, null, options, null, Arrays.asList(named(source))).call();
                        }
                    }
                }
            }
            return classesOf(wanted);
        }

        static File classesOf(File source) {
            return new File(source.getPath().concat(".classes"));
        }

        /** A source whose public class may have any name. */
        static JavaFileObject named(File source) {
            return new SimpleJavaFileObject(new File(source, "Main.java").toURI(), JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
                    return new String(Files.readAllBytes(source.toPath()), StandardCharsets.UTF_8);
                }

                @Override
                public boolean isNameCompatible(String name, Kind kind) {
                    return !name.endsWith("-info");
                }
            };
        }
    }
}
