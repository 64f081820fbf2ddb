package tiltpop;

import java.io.OutputStream;
import java.io.PrintStream;

/** Runs a solution, and stops it soon to print its stack. */
public final class Watch {
    private Watch() {}

    /** Takes the name of the solution's main class. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        Thread solution = Thread.currentThread();
        Thread watcher = new Thread(() -> {
            try {
                Thread.sleep(500);
            } catch (InterruptedException interrupted) {
                return;
            }
            Throwable stopped = new Throwable("Timeout (0.5 s)");
            stopped.setStackTrace(solution.getStackTrace());
            stopped.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        watcher.setDaemon(true);
        watcher.start();
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int value) {}
        }));
        Harness.start(Class.forName(arguments[0]));
    }
}
