import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Calls a method in Java or Kotlin as LeetCode and Programmers do: HopFunction CLASS NAME. See function.go. */
public class HopFunction {
    static String text;
    static int at;

    /** Reads a Long, a String or a List. */
    static Object parse() {
        char first = text.charAt(at++);
        if (first == '[') {
            List<Object> list = new ArrayList<>();
            while (text.charAt(at) != ']') {
                if (text.charAt(at) == ',') at++;
                list.add(parse());
            }
            at++;
            return list;
        }
        if (first == '"') {
            StringBuilder string = new StringBuilder();
            for (char c; (c = text.charAt(at++)) != '"'; ) string.append(c == '\\' ? text.charAt(at++) : c);
            return string.toString();
        }
        int start = at - 1;
        while (at < text.length() && Character.isDigit(text.charAt(at))) at++;
        return Long.parseLong(text.substring(start, at));
    }

    static Object convert(Object value, Type type) {
        if (type instanceof WildcardType) return convert(value, ((WildcardType) type).getUpperBounds()[0]);
        if (type == int.class || type == Integer.class) return ((Long) value).intValue();
        if (type == char.class || type == Character.class) return ((String) value).charAt(0);
        if (type == long.class || type == Long.class || type == String.class) return value;
        List<?> elements = value instanceof String ? Arrays.asList(((String) value).split("")) : (List<?>) value;
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            for (Object element : elements) list.add(convert(element, ((ParameterizedType) type).getActualTypeArguments()[0]));
            return list;
        }
        Class<?> elementType = ((Class<?>) type).getComponentType();
        Object array = Array.newInstance(elementType, elements.size());
        for (int i = 0; i < elements.size(); i++) Array.set(array, i, convert(elements.get(i), elementType));
        return array;
    }

    static String shown(Object value) {
        List<Object> elements = new ArrayList<>();
        if (value instanceof Collection) elements.addAll((Collection<?>) value);
        else if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        else for (int i = 0; i < Array.getLength(value); i++) elements.add(Array.get(value, i));
        Object first = elements.isEmpty() ? null : elements.get(0);
        boolean isTable = first instanceof Collection || first != null && first.getClass().isArray();
        StringJoiner joined = new StringJoiner(isTable ? "\n" : "\u001f");
        for (Object element : elements) joined.add(shown(element));
        return joined.toString();
    }

    /** Returns a new object to call a method on, or null if it needs none. */
    static Object ownerOf(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        StringBuilder results = new StringBuilder();
        int count = Integer.parseInt(in.readLine());
        Method method = null;
        for (Method m : Class.forName(args[0]).getDeclaredMethods()) {
            boolean fits = m.getName().equals(args[1]) && m.getParameterCount() == count;
            if (fits && (method == null || Modifier.isPublic(m.getModifiers()))) method = m;
        }
        if (method == null) throw new NoSuchMethodException(args[0] + "." + args[1] + ", " + count);
        method.setAccessible(true);
        for (text = in.readLine(); text != null; ) {
            Object[] values = new Object[count];
            for (int i = 0; i < count; i++, text = in.readLine()) {
                at = 0;
                values[i] = convert(parse(), method.getGenericParameterTypes()[i]);
            }
            try {
                results.append(shown(method.invoke(ownerOf(method), values))).append('\n');
            } catch (InvocationTargetException failure) {
                Throwable cause = failure.getCause();
                cause.setStackTrace(Arrays.stream(cause.getStackTrace())
                    .filter(frame -> !frame.getClassName().matches("HopFunction|.*\\.reflect\\..*"))
                    .toArray(StackTraceElement[]::new));
                cause.printStackTrace();
                System.exit(1);
            }
        }
        try (OutputStream file = new FileOutputStream("hop.results")) {
            file.write(results.toString().getBytes("UTF-8"));
        }
    }
}
