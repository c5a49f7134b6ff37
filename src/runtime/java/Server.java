import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles edited copies of a program, and runs each with a class loader of its own; see server.rs.
 * A thread cannot be stopped, so a copy that runs too long ends the server, as one that exits does.
 */
public class Server {
    static final PrintStream REPLIES = System.out;
    /** What the running copy has printed. Null between runs. */
    static ByteArrayOutputStream output;
    static long start;
    static volatile boolean hasCrashed;

    public static void main(String[] arguments) throws Exception {
        String[] batch = System.getenv("UPSOLVE_BATCH").split("\n", 4);
        List<String> members = Arrays.asList(batch[2].split(" "));
        compile(new File(batch[3]), members);
        byte[] input = readAll();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> reply("printed")));
        for (String member : members) {
            File classes = new File(batch[3], member + ".classes");
            begin(input, Long.parseLong(batch[1]));
            String ending = run(classes, arguments, (long) (Double.parseDouble(batch[0]) * 1e9));
            reply(ending);
            if (ending.equals("cut")) {
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    static byte[] readAll() throws IOException {
        byte[] input = new byte[System.in.available()];
        new java.io.DataInputStream(System.in).readFully(input);
        return input;
    }

    /** All at once, while the compiler is warm. */
    static void compile(File folder, List<String> members) throws IOException {
        JavaCompiler compiler = null;
        StandardJavaFileManager files = null;
        for (String member : members) {
            File source = new File(folder, member), classes = new File(folder, member + ".classes");
            if (!classes.mkdir()) {
                continue;
            } else if (compiler == null) {
                compiler = ToolProvider.getSystemJavaCompiler();
                files = compiler.getStandardFileManager(null, null, null);
                files.setLocation(StandardLocation.CLASS_PATH, Collections.<File>emptyList());
            }
            files.setLocation(StandardLocation.CLASS_OUTPUT, Arrays.asList(classes));
            List<String> options = Arrays.asList("-proc:none", "-g:none", "-nowarn", "-XDstringConcat=inline");
            compiler.getTask(new StringWriter(), files, null, options, null, Arrays.asList(named(source))).call();
        }
    }

    /** A source whose public class may have any name. */
    static JavaFileObject named(File source) {
        return new SimpleJavaFileObject(new File(source, System.getenv("UPSOLVE_CLASS") + ".java").toURI(), JavaFileObject.Kind.SOURCE) {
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

    static synchronized void begin(byte[] input, long maxBytes) {
        output = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (size() + length > maxBytes) {
                    throw new OutOfMemoryError("too much output");
                }
                super.write(bytes, offset, length);
            }
        };
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output));
        hasCrashed = false;
        start = System.nanoTime();
    }

    static String run(File classes, String[] arguments, long nanos) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toURI().toURL()}, null)) {
            Method main = Entry.of(loader);
            ThreadGroup group = new ThreadGroup("edited");
            new Thread(group, () -> call(main, arguments)).start();
            for (Thread[] one = new Thread[1]; group.enumerate(one) > 0; one[0].join(10)) {
                if (System.nanoTime() - start > nanos) {
                    return "cut";
                }
            }
            return hasCrashed ? "crashed" : "printed";
        } catch (ReflectiveOperationException | LinkageError notCompiled) {
            return "unbuilt";
        }
    }

    static void call(Method main, String[] arguments) {
        try {
            Entry.call(main, arguments);
        } catch (ReflectiveOperationException | LinkageError thrown) {
            hasCrashed = true;
        }
    }

    static synchronized void reply(String ending) {
        if (output != null) {
            byte[] printed = ending.equals("printed") ? output.toByteArray() : new byte[0];
            REPLIES.append(ending).append(' ').append(Long.toString((System.nanoTime() - start) / 1000));
            REPLIES.append(' ').append(Integer.toString(printed.length)).append('\n');
            REPLIES.write(printed, 0, printed.length);
            REPLIES.flush();
            output = null;
        }
    }
}
