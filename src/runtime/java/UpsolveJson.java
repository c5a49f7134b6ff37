/** JSON to a method's arguments, and its result to JSON. It is put after the source, and so can import nothing. */
final class UpsolveJson {
    /** A list or a tree with more nodes has a cycle. */
    private static final int MAX_NODES = 2000000;

    private final String text;
    private int at;

    UpsolveJson(String text) {
        this.text = text;
    }

    /** A list, a string, a Boolean, a BigDecimal or null. */
    Object read() {
        if (next() == '"') {
            return readString();
        } else if (next() == '[') {
            java.util.List<Object> items = new java.util.ArrayList<>();
            at++;
            while (next() != ']') {
                items.add(read());
                if (next() == ',') {
                    at++;
                }
            }
            at++;
            return items;
        }
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String token = text.substring(start, at);
        if (token.equals("true") || token.equals("false")) {
            return Boolean.valueOf(token);
        }
        return token.equals("null") ? null : new java.math.BigDecimal(token);
    }

    private char next() {
        while (text.charAt(at) <= ' ') {
            at++;
        }
        return text.charAt(at);
    }

    private String readString() {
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

    private static Class<?> classOf(java.lang.reflect.Type type) {
        if (type instanceof java.lang.reflect.ParameterizedType) {
            return (Class<?>) ((java.lang.reflect.ParameterizedType) type).getRawType();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static java.lang.reflect.Type itemOf(java.lang.reflect.Type type) {
        if (type instanceof java.lang.reflect.ParameterizedType) {
            return ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
        }
        return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
    }

    /** The fields by which a node leads on. Null if it is no node. */
    private static String[] linksOf(Class<?> type) {
        if (type.getName().endsWith("ListNode")) {
            return new String[] {"next"};
        }
        return type.getName().endsWith("TreeNode") ? new String[] {"left", "right"} : null;
    }

    private static java.lang.reflect.Field field(Object node, String name) throws ReflectiveOperationException {
        java.lang.reflect.Field field = node.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** Throws if the value does not fit the type. */
    static Object convert(Object value, java.lang.reflect.Type type) throws ReflectiveOperationException {
        Class<?> kind = classOf(type);
        if (linksOf(kind) != null) {
            return nodes((java.util.List<?>) value, kind);
        } else if (value instanceof java.util.List) {
            return list((java.util.List<?>) value, type);
        } else if (kind == String.class) {
            return kind.cast(value);
        } else if (kind == boolean.class || kind == Boolean.class) {
            return Boolean.class.cast(value);
        } else if ((kind == char.class || kind == Character.class) && ((String) value).length() == 1) {
            return ((String) value).charAt(0);
        }
        java.math.BigDecimal number = (java.math.BigDecimal) value;
        if (kind == int.class || kind == Integer.class) {
            return number.intValueExact();
        } else if (kind == long.class || kind == Long.class) {
            return number.longValueExact();
        } else if (kind == short.class) {
            return number.shortValueExact();
        } else if (kind == double.class || kind == Double.class) {
            return number.doubleValue();
        } else if (kind == float.class || kind == Float.class) {
            return number.floatValue();
        }
        return kind.cast(number.toBigIntegerExact());
    }

    private static Object list(java.util.List<?> values, java.lang.reflect.Type type) throws ReflectiveOperationException {
        Class<?> kind = classOf(type);
        java.util.List<Object> items = kind == java.util.Stack.class ? new java.util.Stack<>()
                : kind.isArray() || kind.isAssignableFrom(java.util.ArrayList.class) ? new java.util.ArrayList<>() : new java.util.LinkedList<>();
        for (Object value : values) {
            items.add(convert(value, itemOf(type)));
        }
        if (!kind.isArray()) {
            return kind.cast(items);
        }
        Object array = java.lang.reflect.Array.newInstance(kind.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            java.lang.reflect.Array.set(array, index, items.get(index));
        }
        return array;
    }

    private static Object nodes(java.util.List<?> values, Class<?> kind) throws ReflectiveOperationException {
        java.lang.reflect.Constructor<?> constructor = kind.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        java.util.List<Object> nodes = new java.util.ArrayList<>();
        for (Object value : values) {
            nodes.add(value == null ? null : constructor.newInstance(convert(value, int.class)));
        }
        int next = 1;
        for (Object node : nodes) {
            for (String link : linksOf(kind)) {
                if (node != null && next < nodes.size()) {
                    field(node, link).set(node, nodes.get(next++));
                }
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** A list's values in order, or a tree's level by level. */
    private static Object valuesOf(Object first, String[] links) throws ReflectiveOperationException {
        java.util.List<Object> nodes = new java.util.ArrayList<>();
        java.util.List<Object> values = new java.util.ArrayList<>();
        nodes.add(first);
        for (int at = 0; at < nodes.size() && at < MAX_NODES; at++) {
            Object node = nodes.get(at);
            values.add(node == null ? null : field(node, "val").get(node));
            for (int link = 0; node != null && link < links.length; link++) {
                nodes.add(field(node, links[link]).get(node));
            }
        }
        while (!values.isEmpty() && values.get(values.size() - 1) == null) {
            values.remove(values.size() - 1);
        }
        return nodes.size() > MAX_NODES ? "a cycle" : values;
    }

    static StringBuilder write(Object value, java.lang.reflect.Type type, StringBuilder out) throws ReflectiveOperationException {
        String[] links = linksOf(classOf(type));
        if (links != null) {
            return write(valuesOf(value, links), Object.class, out);
        } else if (value instanceof String || value instanceof Character) {
            out.append('"');
            for (char unit : value.toString().toCharArray()) {
                if (unit < ' ') {
                    out.append(String.format("\\u%04x", (int) unit));
                } else {
                    out.append(unit == '"' || unit == '\\' ? "\\" : "").append(unit);
                }
            }
            return out.append('"');
        }
        Object array = value instanceof java.util.Collection ? ((java.util.Collection<?>) value).toArray() : value;
        if (array == null || !array.getClass().isArray()) {
            return out.append(value);
        }
        out.append('[');
        for (int index = 0; index < java.lang.reflect.Array.getLength(array); index++) {
            write(java.lang.reflect.Array.get(array, index), itemOf(type), out.append(index > 0 ? "," : ""));
        }
        return out.append(']');
    }
}
