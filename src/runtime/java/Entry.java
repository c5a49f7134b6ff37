/** Calls a program's `main`, which since Java 25 need not be static or take arguments. It is put after each helper. */
final class Entry {
    private Entry() {}

    static java.lang.reflect.Method of(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> type = loader.loadClass(System.getenv("UPSOLVE_CLASS"));
        java.lang.reflect.Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNoArguments) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        return main;
    }

    static void call(java.lang.reflect.Method main, String[] arguments) throws ReflectiveOperationException {
        Object instance = null;
        if (!java.lang.reflect.Modifier.isStatic(main.getModifiers())) {
            java.lang.reflect.Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }
}
