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
    static final List<String> LIBRARY = Arrays.asList("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*", "Upsolve*");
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
                } else if (event instanceof MethodExitEvent) {
                    MethodExitEvent exit = (MethodExitEvent) event;
                    String result = exit.returnValue() instanceof VoidValue ? null : Shown.text(exit.returnValue(), 0);
                    List<StackFrame> frames = exit.thread().frames();
                    // What the last line of a call has changed is seen only here.
                    emit(state(frames, false) + (result == null ? "" : ",\"returned\":" + quoted(result)));
                } else if (event instanceof BreakpointEvent) {
                    if (steps-- == 0) {
                        return false;
                    }
                    List<StackFrame> frames = ((BreakpointEvent) event).thread().frames();
                    Location place = frames.get(0).location();
                    boolean enters = place.codeIndex() == 0;
                    String function = enters ? "\"function\":" + quoted(place.method().name()) + "," : "";
                    emit(function + "\"line\":" + place.lineNumber() + "," + state(frames, enters));
                }
            }
            events.resume();
        }
    }

    static void watch(ReferenceType type, EventRequestManager requests) {
        try {
            type.allLineLocations().forEach(line -> requests.createBreakpointRequest(line).enable());
            MethodExitRequest exits = requests.createMethodExitRequest();
            exits.addClassFilter(type);
            exits.enable();
            ownTypes.add(type);
        } catch (AbsentInformationException madeByTheRuntime) {
            // The class behind a lambda has no lines of its own.
        }
    }

    static String state(List<StackFrame> frames, boolean enters) throws Exception {
        StackFrame frame = frames.get(0);
        long depth = frames.stream().filter(it -> ownTypes.contains(it.location().declaringType())).count();
        StringJoiner locals = new StringJoiner(",", "{", "}"), globals = new StringJoiner(",", "{", "}");
        if (!enters) {
            frame.getValues(frame.visibleVariables()).forEach((name, value) -> add(locals, name.name(), value));
            add(locals, "this", frame.thisObject());
        }
        for (ReferenceType type : ownTypes) {
            List<Field> fields = new ArrayList<>(type.fields());
            fields.removeIf(field -> !field.isStatic() || field.isSynthetic());
            type.getValues(fields).forEach((field, value) -> add(globals, field.name(), value));
        }
        return "\"depth\":" + (depth - 1) + ",\"enters\":" + enters + ",\"locals\":" + locals + ",\"globals\":" + globals;
    }

    static void add(StringJoiner values, String name, Value value) {
        String json = Shown.json(value, 0);
        if (json != null && !name.equals("args")) {
            values.add(quoted(name) + ":" + json);
        }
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
