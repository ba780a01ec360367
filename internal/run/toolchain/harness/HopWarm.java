import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a main class once for each byte of standard input; see warm.go. Each run loads
 * the program's classes anew, so that its static fields start afresh.
 */
public class HopWarm {
    static final int MOST_OUTPUT = 8 << 20;
    static final Map<String, byte[]> code = new HashMap<>();
    static volatile boolean failed;
    static volatile Output output;

    static class Output extends ByteArrayOutputStream {
        volatile boolean closed;

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (count > MOST_OUTPUT) Runtime.getRuntime().halt(1);
            if (!closed) super.write(bytes, from, length);
        }
    }

    static class Exit extends Error {}

    /** Stands in for System.exit. */
    public static void exit(int status) {
        if (!output.closed) failed |= status != 0;
        output.closed = true;
        throw new Exit();
    }

    static void ended(Throwable thrown) {
        if (!output.closed && thrown != null) failed = true;
    }

    static class Loader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            boolean isShared = name.startsWith("java.") || name.startsWith("HopWarm") || name.startsWith("kotlin.")
                && !name.startsWith("kotlin.io.") && !name.startsWith("kotlin.system.");
            Class<?> loaded = findLoadedClass(name);
            byte[] bytes = isShared || loaded != null ? null : code.computeIfAbsent(name, HopWarm::read);
            if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
            return loaded != null ? loaded : super.loadClass(name, resolve);
        }
    }

    /** Returns the code of a class on the class path, or null for one of the platform. */
    static byte[] read(String name) {
        java.net.URL url = ClassLoader.getSystemResource(name.replace('.', '/') + ".class");
        if (url == null || url.getProtocol().equals("jrt") || url.getPath().contains("/rt.jar")) return null;
        try (InputStream in = url.openStream()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] buffer = new byte[1 << 13];
            for (int n; (n = in.read(buffer)) > 0; ) bytes.write(buffer, 0, n);
            return withOurExit(bytes.toByteArray());
        } catch (IOException e) {
            return null;
        }
    }

    /** Points a class's calls of System.exit at exit above, by adding this class to its constant pool. */
    static byte[] withOurExit(byte[] original) {
        final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer in = ByteBuffer.wrap(original);
        int count = in.getChar(8), end = 10;
        int[] at = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = original[end];
            at[i] = end;
            if (tag == UTF8) texts[i] = new String(original, end + 3, in.getChar(end + 1));
            end += 1 + sizes[tag] + (tag == UTF8 ? in.getChar(end + 1) : 0);
            if (tag == LONG || tag == DOUBLE) i++;
        }
        for (int place : at) {
            if (place == 0 || original[place] != METHOD) continue;
            String owner = texts[in.getChar(at[in.getChar(place + 1)] + 1)];
            String name = texts[in.getChar(at[in.getChar(place + 3)] + 1)];
            if (owner.equals("java/lang/System") && name.equals("exit")) in.putChar(place + 1, (char) (count + 1));
        }
        byte[] ours = "HopWarm".getBytes();
        in.putChar(8, (char) (count + 2));
        return ByteBuffer.allocate(original.length + ours.length + 6).put(original, 0, end)
            .put((byte) UTF8).putChar((char) ours.length).put(ours).put((byte) CLASS).putChar((char) count)
            .put(original, end, original.length - end).array();
    }

    /** Since Java 25, main need not be public or static, nor take arguments. */
    static Method mainOf(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            return program.getDeclaredMethod("main");
        }
    }

    static void run(String[] args) {
        try {
            Class<?> program = new Loader().loadClass(args[0]);
            Method main = mainOf(program);
            main.setAccessible(true);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            if (main.getParameterCount() == 0) main.invoke(instance);
            else main.invoke(instance, (Object) Arrays.copyOfRange(args, 1, args.length));
        } catch (Throwable thrown) {
            ended(thrown);
        }
    }

    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        ThreadGroup group = new ThreadGroup("program");
        while (requests.read() >= 0) {
            failed = false;
            output = new Output();
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(Files.readAllBytes(Paths.get("input.txt")))));
            // As in the real one, a byte from write(int) waits for a line's end, and is lost if none comes.
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
            Thread first = new Thread(group, () -> run(args));
            first.start();
            first.join();
            for (boolean waited = true; waited; ) {
                waited = false;
                Thread[] threads = new Thread[64];
                for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
                    if (threads[i].isDaemon()) continue;
                    threads[i].join();
                    waited = true;
                }
            }
            Files.write(Paths.get("warm.out"), output.toByteArray());
            replies.write(failed ? '-' : '+');
            replies.flush();
        }
    }
}
