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
    static final String LOADER = "sampled";
    static final int TICK_MILLISECONDS = 10;

    public static void main(String[] arguments) throws Exception {
        URL[] folder = {new File(System.getenv("UPSOLVE_FOLDER")).toURI().toURL()};
        ClassLoader loader = new URLClassLoader(LOADER, folder, ClassLoader.getPlatformClassLoader());
        Method main = loader.loadClass(System.getenv("UPSOLVE_CLASS")).getMethod("main", String[].class);
        main.setAccessible(true);
        Thread sampler = new Thread(Sampler::sample);
        sampler.setDaemon(true);
        sampler.start();
        main.invoke(null, (Object) arguments);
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

    static String place(StackTraceElement[] stack) {
        String activity = "computing";
        for (StackTraceElement frame : stack) {
            String type = frame.getClassName();
            if (LOADER.equals(frame.getClassLoaderName())) {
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
