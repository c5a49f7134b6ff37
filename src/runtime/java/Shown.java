import com.sun.jdi.*;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A traced program's values as text, read from the fields of OpenJDK's classes. */
final class Shown {
    static final int MAX_ITEMS = 100, MAX_NESTED_ITEMS = 16, MAX_NESTING = 2, MAX_TEXT = 80;

    private Shown() {}

    static Value field(Value object, String name) {
        ObjectReference reference = (ObjectReference) object;
        Field field = reference.referenceType().fieldByName(name);
        return field == null ? null : reference.getValue(field);
    }

    static int number(Value object, String name) {
        return ((PrimitiveValue) field(object, name)).intValue();
    }

    static List<Value> part(Value array, int start, int end, int most) {
        int count = array == null ? 0 : Math.min(most, Math.min(end, ((ArrayReference) array).length()) - start);
        List<Value> part = new ArrayList<>();
        if (count > 0) {
            part.addAll(((ArrayReference) array).getValues(start, count));
        }
        return part;
    }

    static String kind(Value value) {
        return value == null ? "" : value.type().name().replaceFirst("^java\\.(util|lang|io)\\.", ".");
    }

    /** The first items of an array or a collection, or the entries of a map or a set. Null for anything else. */
    static List<Value> items(Value value, int most) {
        List<Value> items = new ArrayList<>();
        if (value instanceof ArrayReference) {
            return part(value, 0, most, most);
        }
        switch (kind(value)) {
            case ".ArrayList":
                return part(field(value, "elementData"), 0, number(value, "size"), most);
            case ".Stack": case ".Vector":
                return part(field(value, "elementData"), 0, number(value, "elementCount"), most);
            case ".PriorityQueue":
                return part(field(value, "queue"), 0, number(value, "size"), most);
            case ".ArrayDeque":
                int head = number(value, "head"), tail = number(value, "tail");
                items = part(field(value, "elements"), head, head <= tail ? tail : Integer.MAX_VALUE, most);
                items.addAll(part(field(value, "elements"), 0, head <= tail ? 0 : tail, most - items.size()));
                return items;
            case ".LinkedList":
                follow(field(value, "first"), items, most);
                items.replaceAll(node -> field(node, "item"));
                return items;
            case ".HashMap": case ".LinkedHashMap":
                for (Value first : part(field(value, "table"), 0, Integer.MAX_VALUE, 40 * most)) {
                    follow(first, items, most);
                }
                return items;
            case ".TreeMap":
                inOrder(field(value, "root"), items, most);
                return items;
            case ".HashSet": case ".LinkedHashSet": case ".TreeSet":
                return items(field(value, kind(value).equals(".TreeSet") ? "m" : "map"), most);
            default:
                return null;
        }
    }

    static void follow(Value first, List<Value> nodes, int most) {
        for (Value node = first; node != null && nodes.size() < most; node = field(node, "next")) {
            nodes.add(node);
        }
    }

    static void inOrder(Value node, List<Value> nodes, int most) {
        if (node != null && nodes.size() < most) {
            inOrder(field(node, "left"), nodes, most);
            nodes.add(node);
            inOrder(field(node, "right"), nodes, most);
        }
    }

    /** A list for what has items in order, else a text. Null for what is not shown. */
    static String json(Value value, int nesting) {
        List<Value> items = nesting < 2 && !kind(value).matches("\\..*(Map|Set)")
                ? items(value, nesting == 0 ? MAX_ITEMS : MAX_NESTED_ITEMS + 1) : null;
        if (items == null) {
            String text = text(value, nesting);
            return text == null ? null : Tracer.quoted(text);
        }
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (int at = 0; at < items.size(); at++) {
            String item = nesting > 0 && at == MAX_NESTED_ITEMS ? null : json(items.get(at), nesting + 1);
            list.add(item == null ? Tracer.quoted("…") : item);
        }
        return list.toString();
    }

    /** Null for what is not shown. */
    static String text(Value value, int nesting) {
        String kind = kind(value);
        List<Value> items = nesting > MAX_NESTING ? null : items(value, MAX_NESTED_ITEMS + 1);
        if (items != null) {
            boolean isMap = kind.matches("\\..*Map"), isKeyed = isMap || kind.matches("\\..*Set");
            StringJoiner list = new StringJoiner(", ", isKeyed ? "{" : "[", isKeyed ? "}" : "]");
            for (Value item : items.subList(0, Math.min(items.size(), MAX_NESTED_ITEMS))) {
                list.add(inner(isKeyed ? field(item, "key") : item, nesting) + (isMap ? ": " + inner(field(item, "value"), nesting) : ""));
            }
            return (items.size() > MAX_NESTED_ITEMS ? list.add("…") : list).toString();
        } else if (value instanceof StringReference) {
            String text = ((StringReference) value).value();
            return '"' + text.substring(0, Math.min(text.length(), MAX_TEXT)) + '"';
        } else if (value instanceof CharValue) {
            return "'" + value + "'";
        } else if (kind.matches("\\.String(Builder|Buffer)")) {
            return written(field(value, "value"), number(value, "count"), field(value, "coder") != null && number(value, "coder") == 1);
        } else if (kind.equals(".BufferedWriter") && field(value, "cb") != null) {
            return written(field(value, "cb"), number(value, "nextChar"), false);
        } else if (kind.matches("\\.(Integer|Long|Double|Boolean|Character)")) {
            return text(field(value, "value"), nesting);
        } else if (value instanceof ObjectReference) {
            return nesting > MAX_NESTING ? null : fields((ObjectReference) value, nesting);
        }
        return value == null ? (nesting > 0 ? "null" : null) : value.toString();
    }

    static String inner(Value value, int nesting) {
        String text = text(value, nesting + 1);
        return text == null ? "…" : text;
    }

    /** The end of a text that is being built. Since Java 9 its letters are one byte each, or two. */
    static String written(Value letters, int count, boolean isWide) {
        int start = Math.max(0, count - MAX_TEXT), width = isWide ? 2 : 1;
        List<Value> units = part(letters, start * width, count * width, count * width);
        StringBuilder text = new StringBuilder(start > 0 ? "…\"" : "\"");
        for (int at = 0; at < units.size(); at += width) {
            int unit = ((PrimitiveValue) units.get(at)).intValue();
            unit = units.get(at) instanceof ByteValue ? unit & 255 : unit;
            text.append((char) (isWide ? unit | (((PrimitiveValue) units.get(at + 1)).intValue() & 255) << 8 : unit));
        }
        return text.append('"').toString().replace("\n", "\\n");
    }

    /** For an object of the program's own, or a point. */
    static String fields(ObjectReference object, int nesting) {
        ReferenceType type = object.referenceType();
        List<Field> fields = new ArrayList<>(type.fields());
        fields.removeIf(field -> field.isStatic() || field.isSynthetic());
        if (fields.isEmpty() || !(Tracer.ownTypes.contains(type) || type.name().equals("java.awt.Point"))) {
            return null;
        }
        StringJoiner text = new StringJoiner(", ", type.name().replaceAll(".*[.$]", "") + "(", ")");
        fields.forEach(field -> text.add(field.name() + "=" + inner(object.getValue(field), nesting)));
        return text.toString();
    }
}
