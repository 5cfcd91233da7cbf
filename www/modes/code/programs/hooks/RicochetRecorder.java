// Takes the place of the class of this name in Solution.java, and runs the copy with hooks.
class RicochetRecorder {
    static final int MOST_EVENT_TEXT = 0;
    static final java.util.Map<String, java.io.ByteArrayOutputStream> classes = Solution.hookedClasses;

    // The copy with hooks is compiled only now, so that an error in it costs the recording and nothing else.
    static void compileHooked() {
        var compiler = javax.tools.ToolProvider.getSystemJavaCompiler();
        var source = new javax.tools.SimpleJavaFileObject(java.net.URI.create("RicochetHooks.java"), javax.tools.JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) { return HOOKED; }
        };
        var files = new javax.tools.ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
            public javax.tools.JavaFileObject getJavaFileForOutput(Location place, String name, javax.tools.JavaFileObject.Kind kind, javax.tools.FileObject sibling) {
                return new javax.tools.SimpleJavaFileObject(source.toUri(), kind) {
                    public java.io.OutputStream openOutputStream() { return classes.computeIfAbsent(name, key -> new java.io.ByteArrayOutputStream()); }
                };
            }
        };
        if (!compiler.getTask(null, files, problem -> {}, java.util.List.of("-proc:none"), null, java.util.List.of(source)).call()) classes.clear();
    }

    // The events on one board and then the answer, or "" if they cannot be had.
    static String record(String cells, int width) {
        try {
            if (classes.isEmpty())
                java.util.concurrent.CompletableFuture.runAsync(RicochetRecorder::compileHooked).get(Solution.deadline - Solution.now(), java.util.concurrent.TimeUnit.MILLISECONDS);
        } catch (Exception noCompilerOrNoTime) { return ""; }
        if (classes.isEmpty()) return "";
        var buffer = new StringBuffer();
        String got = Solution.ask(cells, width, buffer), events = buffer.toString();
        return events.length() + ":" + events + (got.isEmpty() || events.length() > MOST_EVENT_TEXT ? "?" : got);
    }

    static final String HOOKED = "";
}
