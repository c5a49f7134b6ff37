/** Calls a method on the input's values, and prints its result; see program/harness.rs. It is put after the source, and so can import nothing. */
final class UpsolveHarness {
    private final String text;
    private int at;

    private UpsolveHarness(String text) {
        this.text = text;
    }

    static void call(Class<?> owner, String name, int... order) throws Throwable {
        java.io.BufferedReader input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in, "UTF-8"));
        String[] lines = new String[order.length];
        for (int line = 0; line < lines.length; line++) {
            lines[line] = input.readLine();
        }
        java.lang.reflect.Method method = null;
        for (java.lang.reflect.Method other : owner.getDeclaredMethods()) {
            boolean isBetter = method == null || java.lang.reflect.Modifier.isPublic(other.getModifiers());
            method = other.getName().equals(name) && other.getParameterCount() == order.length && isBetter ? other : method;
        }
        Object[] values = new Object[order.length];
        for (int parameter = 0; parameter < order.length; parameter++) {
            values[parameter] = new UpsolveHarness(lines[order[parameter]]).read(method.getGenericParameterTypes()[parameter]);
        }
        java.lang.reflect.Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            StringBuilder out = write(method.invoke(constructor.newInstance(), values), new StringBuilder("\n"));
            System.out.write(out.append("\n\036result\n").toString().getBytes("UTF-8"));
            System.out.flush();
        } catch (java.lang.reflect.InvocationTargetException thrown) {
            // Only the method's own lines belong in the stack trace.
            StackTraceElement[] stack = thrown.getCause().getStackTrace();
            int own = 0;
            while (own < stack.length && !stack[own].getClassName().contains(".reflect.")) {
                own++;
            }
            thrown.getCause().setStackTrace(java.util.Arrays.copyOf(stack, own));
            throw thrown.getCause();
        }
    }

    /** upsolve writes the input, with no blanks, and escapes only what JSON must. */
    private Object read(java.lang.reflect.Type type) {
        if (text.charAt(at) == '[') {
            boolean isArray = type instanceof Class;
            java.lang.reflect.Type inner = isArray ? ((Class<?>) type).getComponentType() : ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
            java.util.List<Object> items = type.getTypeName().matches("java.util.(Linked|Deque|Queue).*") ? new java.util.LinkedList<>() : new java.util.ArrayList<>();
            for (at++; text.charAt(at) != ']'; at += text.charAt(at) == ',' ? 1 : 0) {
                items.add(read(inner));
            }
            at++;
            return isArray ? array((Class<?>) inner, items) : items;
        } else if (text.charAt(at) == '"') {
            String word = readWord();
            return type == String.class ? word : (Object) word.charAt(0);
        }
        int start = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String token = text.substring(start, at), kind = type.getTypeName();
        switch (Character.toLowerCase(kind.charAt(kind.lastIndexOf('.') + 1))) {
            case 'b': return Boolean.valueOf(token);
            case 'l': return Long.valueOf(token);
            case 'd': return Double.valueOf(token);
            case 'f': return Float.valueOf(token);
            case 's': return Short.valueOf(token);
            default: return Integer.valueOf(token);
        }
    }

    private static Object array(Class<?> inner, java.util.List<Object> items) {
        Object array = java.lang.reflect.Array.newInstance(inner, items.size());
        for (int index = 0; index < items.size(); index++) {
            java.lang.reflect.Array.set(array, index, items.get(index));
        }
        return array;
    }

    private String readWord() {
        StringBuilder word = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.charAt(at) != '\\') {
                word.append(text.charAt(at));
            } else if (text.charAt(++at) == 'u') {
                word.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
                at += 4;
            } else {
                int known = "bfnrt".indexOf(text.charAt(at));
                word.append(known < 0 ? text.charAt(at) : "\b\f\n\r\t".charAt(known));
            }
        }
        at++;
        return word.toString();
    }

    private static StringBuilder write(Object value, StringBuilder out) {
        if (value instanceof String || value instanceof Character) {
            out.append('"');
            for (char unit : value.toString().toCharArray()) {
                out.append(unit < ' ' ? String.format("\\u%04x", (int) unit) : unit == '"' || unit == '\\' ? "\\" + unit : unit);
            }
            return out.append('"');
        } else if (value instanceof java.util.Collection) {
            return write(((java.util.Collection<?>) value).toArray(), out);
        } else if (value == null || !value.getClass().isArray()) {
            return out.append(value);
        }
        out.append('[');
        for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
            write(java.lang.reflect.Array.get(value, index), out.append(index > 0 ? "," : ""));
        }
        return out.append(']');
    }
}
