package tiltpop;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Runs a solution again for each request, in a fresh class loader. See mod.rs for the protocol. */
public final class Harness extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final OutputStream OUTPUT =
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private static final InputStream BOARD = new FileInputStream(FileDescriptor.in) {
        @Override
        public void close() {}
    };
    /** Null until the solution has exited or crashed. */
    private static volatile Integer status;

    private final String folder;

    private Harness(String folder) {
        this.folder = folder;
    }

    /** The solution's calls of {@code System.exit} come here instead. */
    public static void exit(int code) {
        status = status == null ? code : status;
        throw new Error();
    }

    /** Takes the folder of the solution's classes, and the name of its main one. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        InputStream requests = new FileInputStream(FileDescriptor.err);
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {});
        while (requests.read() >= 0) {
            long started = clock.getCurrentThreadCpuTime();
            status = null;
            System.setIn(new BufferedInputStream(BOARD));
            System.setOut(printer(true));
            System.setErr(printer(false));
            new Harness(arguments[0]).run(arguments[1]);
            long micros = (clock.getCurrentThreadCpuTime() - started) / 1000;
            OUTPUT.write(("\0tiltpop " + (status == null ? 0 : status) + " " + micros + "\n").getBytes());
            OUTPUT.flush();
        }
    }

    /** As the launcher does: since Java 25, {@code main} may lack its parameter or {@code static}. */
    static void start(Class<?> solution) throws ReflectiveOperationException {
        Method main;
        try {
            main = solution.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = solution.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }

    private static PrintStream printer(boolean isShown) throws IOException {
        OutputStream stream = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                if (isShown && status == null) {
                    OUTPUT.write(value);
                }
            }
        };
        return new PrintStream(stream, false, "UTF-8");
    }

    private void run(String mainClass) throws InterruptedException {
        try {
            start(loadClass(mainClass));
        } catch (ReflectiveOperationException | Error error) {
            status = status == null ? 1 : status;
        }
        Thread[] threads = new Thread[Thread.activeCount()];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                threads[index].join();
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!CLASSES.containsKey(name)) {
                CLASSES.put(name, Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class")));
            }
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
        return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
    }
}
