import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a program, and prints where it is at each tick. */
public class Sampler {
    static final File FOLDER = new File(System.getenv("UPSOLVE_FOLDER"));
    static final int TICK_MILLISECONDS = 10;

    public static void main(String[] arguments) throws Exception {
        URL[] folder = {FOLDER.toURI().toURL()};
        Method main = Entry.of(new URLClassLoader(folder, ClassLoader.getSystemClassLoader().getParent()));
        Thread sampler = new Thread(Sampler::sample);
        sampler.setDaemon(true);
        sampler.start();
        Entry.call(main, arguments);
    }

    static void sample() {
        // System.out is locked while the program prints.
        try (OutputStream samples = new FileOutputStream(FileDescriptor.out)) {
            while (true) {
                Thread.sleep(TICK_MILLISECONDS);
                for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
                    samples.write(place(stack).getBytes());
                }
            }
        } catch (IOException | InterruptedException stopped) {
            // The samples so far stand.
        }
    }

    static boolean isOwn(String type) {
        return new File(FOLDER, type.replace('.', '/') + ".class").exists();
    }

    static String place(StackTraceElement[] stack) {
        String activity = "computing";
        for (StackTraceElement frame : stack) {
            String type = frame.getClassName();
            if (isOwn(type)) {
                return "\nsample " + frame.getLineNumber() + " " + activity + "\n";
            } else if (type.equals("java.lang.Thread")) {
                break;
            } else if (type.equals("java.util.Scanner")) {
                activity = "reading";
            } else if (type.equals("java.io.PrintStream")) {
                activity = "printing";
            }
        }
        return "";
    }
}
