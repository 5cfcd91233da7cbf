class StandIn { static int solve(String[] board) { return -1; } } // Your code goes here.

// Checks the code above on many boards, and prints a report for Ricochet Playground.
public class Solution {
    static final int BOARD_MS = 0, JUDGE_MS = 0, HOME_MS = 0, MOST_MAPPED_CELLS = 0;
    static final int ORDINARY_SIDE = 0, LAST_WIDTH = 0, PROBE_WIDTH = 0;
    static final String REPORT_START = "", REPORT_END = "";

    public static class Call implements java.util.concurrent.Callable<Object> {
        final String[] rows;
        public Call(String[] rows, StringBuffer events) { this.rows = rows; }
        public Object call() throws Exception { return StandIn.solve(rows); }
    }

    // A new class loader for each board gives fresh statics.
    static class Fresh extends ClassLoader {
        Fresh(boolean isHooked) { super(null); this.isHooked = isHooked; }
        final boolean isHooked;
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (var file = Solution.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                byte[] bytes = isHooked ? hookedClasses.get(name).toByteArray() : file.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (Exception missing) { return Class.forName(name); }
        }
    }

    static final java.util.Map<String, java.io.ByteArrayOutputStream> hookedClasses = new java.util.HashMap<>();
    static final ThreadGroup yourThreads = new ThreadGroup("your code");
    static long deadline;
    static int last, stuck;
    static String error;
    static boolean isChecked;

    static long now() { return System.currentTimeMillis(); }

    static long processorMs() {
        return ProcessHandle.current().info().totalCpuDuration().map(java.time.Duration::toMillis).orElse(now());
    }

    // The answer as the report writes it, or "" past the deadline. With `events`, the copy with hooks runs.
    static String ask(String cells, int width, StringBuffer events) {
        last = -1;
        error = "";
        String[] rows = cells.split("(?<=\\G.{" + width + "})");
        var task = new java.util.concurrent.FutureTask<Object>(() -> {
            Class<?> call = new Fresh(events != null).loadClass(events != null ? "RicochetHooks" : Call.class.getName());
            return ((java.util.concurrent.Callable<?>) call.getConstructors()[0].newInstance(rows, events)).call();
        });
        Thread thread = new Thread(yourThreads, task, "your code", 16 << 20);
        thread.setDaemon(true);
        long limit = processorMs() + BOARD_MS;
        thread.start();
        try {
            do thread.join(20); while (!task.isDone() && processorMs() < limit && now() < deadline);
            if (!task.isDone()) {
                try { Thread.class.getMethod("stop").invoke(thread); } catch (Exception sinceJava20) {}
                return now() < deadline ? "T" : "";
            }
            Object value = task.get();
            if (!(value instanceof Number)) { error = "Returned " + value; return "Y"; }
            last = ((Number) value).intValue();
            return last > -2 && last < 25 ? "" + (char) ('b' + last) : "(" + last + ")";
        } catch (Exception failure) {
            Throwable thrown = failure;
            while (thrown.getCause() != null) thrown = thrown.getCause();
            int line = 0;
            for (var frame : thrown.getStackTrace())
                if (frame.getModuleName() == null) { line = frame.getLineNumber(); break; }
            error = thrown + (line > 0 ? ", line " + line : "");
            return thrown instanceof OutOfMemoryError ? "M" : thrown instanceof StackOverflowError ? "D" : "X";
        }
    }

    static void check(int mostMs) {
        isChecked = true;
        deadline = now() + mostMs;
        int asked = 0, failed = 0, run = 0, shownWidth = 0, shownPlace = 0;
        boolean skipsNoRoute = false, isWrong = false;
        String answers = "", distances = "", shown = "", note = "";
        for (String board : BOARDS.split(",")) {
            String[] fields = board.split(" ");
            if (skipsNoRoute && fields[0].equals("a")) continue;
            if (stuck == 2 || stuck == 1 && asked == 1) break;
            var cells = new StringBuilder();
            for (char c : fields[2].toCharArray()) cells.append(".".repeat((c - ']') / 4)).append(".DRG".charAt((c - ']') % 4));
            int width = Integer.parseInt(fields[1]);
            String got = now() < deadline ? ask(cells.toString(), width, null) : "";
            if (got.isEmpty()) break;
            asked++;
            if (got.equals(fields[0])) { run++; continue; }
            answers += (run > 0 ? "" + run : "") + got;
            run = 0;
            failed++;
            boolean isStuck = "TM".contains(got);
            if (isStuck) { stuck++; skipsNoRoute |= fields[0].equals("a"); }
            boolean isSameKind = isStuck != isWrong;
            // The smallest board is shown, but a wrong answer comes before no answer.
            if (shown.isEmpty() || (isSameKind ? cells.length() < shown.length() : !isStuck)) {
                shown = cells.toString();
                shownWidth = width;
                shownPlace = asked;
                note = error;
                isWrong = !isStuck;
            }
        }
        String cells = shown.replace("G", ".");
        for (int i = 0; i < cells.length(); i++)
            if (isWrong && cells.charAt(i) == '.' && cells.length() <= MOST_MAPPED_CELLS && stuck < 2 && now() < deadline)
                distances += ask(cells.substring(0, i) + "G" + cells.substring(i + 1), shownWidth, null);
        // Code that is stuck only on harsh boards gets one more, which tells slow from too slow.
        if (stuck > 0 && !isWrong && Math.max(shownWidth, shown.length() / shownWidth) > ORDINARY_SIDE) {
            distances = ask(LAST, LAST_WIDTH, null);
            if (!distances.equals("a")) { shown = LAST; shownWidth = LAST_WIDTH; shownPlace = asked + 1; note = error; }
        }
        String probe = shown.isEmpty() ? "" : RicochetRecorder.record(PROBE, PROBE_WIDTH);
        String recording = probe.isEmpty() ? "" : shownPlace + ":" + probe + RicochetRecorder.record(shown, shownWidth);
        if (!note.isEmpty()) System.out.println("Your code: " + note);
        System.out.println(failed + " of " + asked + " boards failed. Paste the line below into My code.");
        System.out.println(REPORT_START + asked + "." + answers + (run > 0 ? "" + run : "") + "." + distances + "." + recording + REPORT_END);
    }

    // Passes on everything but your prints.
    static java.io.PrintStream quiet(java.io.PrintStream stream) {
        return new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int data) { if (Thread.currentThread().getThreadGroup() != yourThreads) { stream.write(data); stream.flush(); } }
        });
    }

    static int answer(String[] board, int mostMs) {
        java.io.PrintStream out = System.out, err = System.err;
        System.setOut(quiet(out));
        System.setErr(quiet(err));
        if (!isChecked) check(mostMs);
        deadline = now() + BOARD_MS;
        if (stuck == 0) ask(String.join("", board), board[0].length(), null);
        // A thread that could not be stopped may go on printing.
        if (yourThreads.activeCount() == 0) { System.setOut(out); System.setErr(err); }
        return stuck == 0 ? last : -1;
    }

    public int solution(String[] board) { return answer(board, JUDGE_MS); }

    public static void main(String[] args) { answer(new String[] {"R.G", "...", "..."}, HOME_MS); }

    static final String BOARDS = "";
    static final String LAST = "";
    static final String PROBE = "";
}

class RicochetRecorder { static String record(String cells, int width) { return ""; } } // The recorder goes here.
