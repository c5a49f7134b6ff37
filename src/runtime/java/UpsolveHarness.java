/** Calls a method on the input's values, and prints its result; see program/harness.rs. It is put after the source, and so can import nothing. */
final class UpsolveHarness {
    private static final int FAILED = 86;
    private static final java.io.PrintStream RESULTS = System.out;
    private static final boolean IS_OBSERVED = System.getenv("UPSOLVE_OBSERVED") != null;

    private UpsolveHarness() {}

    static void call(Class<?> owner, String name, int... order) throws Throwable {
        java.util.List<Object> lines = begin(order.length);
        java.util.List<Object> given = new java.util.ArrayList<>();
        for (int line : order) {
            given.add(lines.get(line));
        }
        finish(invoke(make(owner, new java.util.ArrayList<>()), name, given, true, new StringBuilder()));
    }

    static void design(Class<?> owner) throws Throwable {
        java.util.List<Object> lines = begin(2);
        java.util.List<?> names = (java.util.List<?>) lines.get(0);
        java.util.List<?> given = (java.util.List<?>) lines.get(1);
        Object instance = make(owner, (java.util.List<?>) given.get(0));
        StringBuilder out = new StringBuilder("[null");
        for (int at = 1; at < names.size(); at++) {
            invoke(instance, (String) names.get(at), (java.util.List<?>) given.get(at), false, out.append(','));
        }
        finish(out.append(']'));
    }

    private static java.util.List<Object> begin(int count) throws java.io.IOException {
        java.io.BufferedReader input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in, "UTF-8"));
        java.util.List<Object> lines = new java.util.ArrayList<>();
        try {
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                if (!line.trim().isEmpty()) {
                    lines.add(new UpsolveJson(line).read());
                }
            }
        } catch (RuntimeException malformed) {
            unfit("JSON");
        }
        if (lines.size() != count) {
            unfit("JSON");
        }
        if (!IS_OBSERVED) {
            System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
                @Override
                public void write(int unit) {}

                @Override
                public void write(byte[] bytes, int offset, int length) {}
            }));
        }
        return lines;
    }

    private static void finish(StringBuilder result) throws java.io.IOException {
        if (!IS_OBSERVED) {
            RESULTS.write(result.append('\n').toString().getBytes("UTF-8"));
            RESULTS.flush();
        }
    }

    private static void unfit(String type) {
        System.err.println("\nupsolve-harness unfit ".concat(type));
        System.exit(FAILED);
    }

    /** An inner class needs an object of the class around it. */
    private static Object make(Class<?> owner, java.util.List<?> given) throws Throwable {
        boolean isInner = owner.isMemberClass() && !java.lang.reflect.Modifier.isStatic(owner.getModifiers());
        Object outer = isInner ? make(owner.getEnclosingClass(), new java.util.ArrayList<>()) : null;
        for (java.lang.reflect.Constructor<?> constructor : owner.getDeclaredConstructors()) {
            java.lang.reflect.Type[] types = constructor.getGenericParameterTypes();
            int own = constructor.getParameterCount() - (isInner ? 1 : 0);
            java.util.List<Object> values = converted(given, java.util.Arrays.copyOfRange(types, types.length - own, types.length));
            if (values != null) {
                if (isInner) {
                    values.add(0, outer);
                }
                constructor.setAccessible(true);
                try {
                    return constructor.newInstance(values.toArray());
                } catch (java.lang.reflect.InvocationTargetException thrown) {
                    throw ownPart(thrown.getCause());
                }
            }
        }
        unfit(owner.getSimpleName());
        return null;
    }

    /** Of the methods of that name, a public one that the values fit comes first. */
    private static StringBuilder invoke(Object instance, String name, java.util.List<?> given, boolean mayWorkInPlace, StringBuilder out) throws Throwable {
        for (boolean isPublic : new boolean[] {true, false}) {
            for (java.lang.reflect.Method method : instance.getClass().getDeclaredMethods()) {
                boolean isWanted = method.getName().equals(name) && java.lang.reflect.Modifier.isPublic(method.getModifiers()) == isPublic;
                java.util.List<Object> values = isWanted ? converted(given, method.getGenericParameterTypes()) : null;
                if (values == null) {
                    continue;
                }
                method.setAccessible(true);
                Object result;
                try {
                    result = method.invoke(instance, values.toArray());
                } catch (java.lang.reflect.InvocationTargetException thrown) {
                    throw ownPart(thrown.getCause());
                }
                return mayWorkInPlace && method.getReturnType() == void.class
                        ? UpsolveJson.write(values.get(0), method.getGenericParameterTypes()[0], out)
                        : UpsolveJson.write(result, method.getGenericReturnType(), out);
            }
        }
        unfit(name);
        return out;
    }

    /** Null if they do not fit. A call with no arguments is sometimes written [null]. */
    private static java.util.List<Object> converted(java.util.List<?> given, java.lang.reflect.Type[] types) {
        if (given.size() != types.length && !(types.length == 0 && given.get(0) == null)) {
            return null;
        }
        java.util.List<Object> values = new java.util.ArrayList<>();
        try {
            for (int at = 0; at < types.length; at++) {
                values.add(UpsolveJson.convert(given.get(at), types[at]));
            }
        } catch (ReflectiveOperationException | RuntimeException doesNotFit) {
            return null;
        }
        return values;
    }

    /** Only the solution's own lines belong in the stack trace. */
    private static Throwable ownPart(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        int own = 0;
        while (own < stack.length && !stack[own].getClassName().contains(".reflect.")) {
            own++;
        }
        thrown.setStackTrace(java.util.Arrays.copyOf(stack, own));
        return thrown;
    }
}
