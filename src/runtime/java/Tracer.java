import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Stops at each line of the program whose command comes after `--follow`, and prints an event; see steps.rs. */
public class Tracer {
    static final int MAX_ITEMS = 100, MAX_NESTED_ITEMS = 16, MAX_NESTING = 2, MAX_TEXT = 80;
    static final List<String> LIBRARY = Arrays.asList("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*");
    static final List<ReferenceType> ownTypes = new ArrayList<>();
    static InputStream output;

    public static void main(String[] arguments) throws Exception {
        File inputFile = new File("input"), outputFile = new File("output");
        Files.copy(System.in, inputFile.toPath());
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors()
                .stream().filter(it -> it.name().endsWith("SocketListen")).findAny().get();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        settings.get("port").setValue("0");
        String address = connector.startListening(settings);
        List<String> words = Arrays.asList(arguments);
        ProcessBuilder command = new ProcessBuilder(words.subList(words.indexOf("--follow") + 1, words.size()));
        command.environment().put("JAVA_TOOL_OPTIONS", "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1"
                + address.substring(address.lastIndexOf(':')));
        Process program = command.redirectInput(inputFile).redirectOutput(outputFile)
                .redirectError(ProcessBuilder.Redirect.INHERIT).start();
        output = new FileInputStream(outputFile);
        boolean hasEnded = follow(connector.accept(settings), Integer.parseInt(System.getenv("UPSOLVE_MAX_STEPS")));
        emit("\"end\":" + quoted(!hasEnded ? "stopped" : program.waitFor() == 0 ? "finished" : "crashed"));
        program.destroyForcibly();
    }

    /** Returns whether the program ended within so many steps. */
    static boolean follow(VirtualMachine machine, int steps) throws Exception {
        EventRequestManager requests = machine.eventRequestManager();
        ClassPrepareRequest prepared = requests.createClassPrepareRequest();
        LIBRARY.forEach(prepared::addClassExclusionFilter);
        prepared.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) {
                    events.resume();
                    return true;
                } else if (event instanceof ClassPrepareEvent) {
                    watch(((ClassPrepareEvent) event).referenceType(), requests);
                } else if (event instanceof BreakpointEvent) {
                    if (steps-- == 0) {
                        return false;
                    }
                    step(((BreakpointEvent) event).thread().frames());
                }
            }
            events.resume();
        }
    }

    static void watch(ReferenceType type, EventRequestManager requests) {
        try {
            type.allLineLocations().forEach(line -> requests.createBreakpointRequest(line).enable());
            ownTypes.add(type);
        } catch (AbsentInformationException madeByTheRuntime) {
            // The class behind a lambda has no lines of its own.
        }
    }

    static void step(List<StackFrame> frames) throws Exception {
        StackFrame frame = frames.get(0);
        boolean enters = frame.location().codeIndex() == 0;
        long depth = frames.stream().filter(it -> ownTypes.contains(it.location().declaringType())).count();
        StringJoiner locals = new StringJoiner(",", "{", "}"), globals = new StringJoiner(",", "{", "}");
        if (!enters) {
            frame.getValues(frame.visibleVariables()).forEach((name, value) -> add(locals, name.name(), value));
        }
        for (ReferenceType type : ownTypes) {
            List<Field> fields = new ArrayList<>(type.fields());
            fields.removeIf(field -> !field.isStatic() || field.isSynthetic());
            type.getValues(fields).forEach((field, value) -> add(globals, field.name(), value));
        }
        emit("\"line\":" + frame.location().lineNumber() + ",\"depth\":" + (depth - 1) + ",\"enters\":" + enters
                + ",\"locals\":" + locals + ",\"globals\":" + globals);
    }

    static void add(StringJoiner values, String name, Value value) {
        List<String> items = items(value, MAX_ITEMS, 0);
        String text = items == null ? text(value, 0) : null;
        if (items != null && !name.equals("args")) {
            items.replaceAll(Tracer::quoted);
            values.add(quoted(name) + ":" + items);
        } else if (text != null) {
            values.add(quoted(name) + ":" + quoted(text));
        }
    }

    static Value field(Value object, String name) {
        ObjectReference reference = (ObjectReference) object;
        return reference.getValue(reference.referenceType().fieldByName(name));
    }

    /** Null for what is no array or list. */
    static List<String> items(Value value, int most, int nesting) {
        if (value != null && value.type().name().equals("java.util.ArrayList")) {
            most = Math.min(most, ((IntegerValue) field(value, "size")).value());
            value = field(value, "elementData");
        }
        if (!(value instanceof ArrayReference) || nesting > MAX_NESTING) {
            return null;
        }
        ArrayReference array = (ArrayReference) value;
        int count = Math.min(most, array.length());
        List<String> items = new ArrayList<>();
        for (Value item : count == 0 ? new ArrayList<Value>() : array.getValues(0, count)) {
            String text = text(item, nesting + 1);
            items.add(text == null ? "…" : text);
        }
        return items;
    }

    /** Null for what is not shown. */
    static String text(Value value, int nesting) {
        List<String> items = items(value, MAX_NESTED_ITEMS + 1, nesting);
        if (items != null) {
            if (items.size() > MAX_NESTED_ITEMS) {
                items.set(MAX_NESTED_ITEMS, "…");
            }
            return items.toString();
        } else if (value instanceof StringReference) {
            String text = ((StringReference) value).value();
            return '"' + text.substring(0, Math.min(text.length(), MAX_TEXT)) + '"';
        } else if (value instanceof CharValue) {
            return "'" + value + "'";
        } else if (value instanceof ObjectReference) {
            boolean isBoxed = value.type().name().matches("java\\.lang\\.(Integer|Long|Double|Boolean|Character)");
            return isBoxed ? text(field(value, "value"), nesting) : null;
        }
        return value == null ? null : value.toString();
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            boolean isPlain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
            json.append(isPlain ? String.valueOf(unit) : "\\u" + Integer.toHexString(0x10000 | unit).substring(1));
        }
        return json.append('"').toString();
    }

    static void emit(String fields) throws Exception {
        byte[] bytes = new byte[output.available()];
        new java.io.DataInputStream(output).readFully(bytes);
        String printed = new String(bytes, StandardCharsets.UTF_8);
        System.out.println("{" + fields + ",\"printed\":" + quoted(printed) + "}");
    }
}
