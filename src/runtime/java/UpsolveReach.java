/** Put after a source whose statements say when they are first reached; see pattern/unreached.rs. */
final class UpsolveReach {
    private static final java.util.BitSet REACHED = new java.util.BitSet();

    private UpsolveReach() {}

    static void reach(int fragment) {
        if (!REACHED.get(fragment)) {
            REACHED.set(fragment);
            System.err.print("\nupsolve reached " + fragment + "\n");
        }
    }
}
