object StandIn { fun solve(board: Array<String>) = -1 } // Your code goes here.

// Checks the code above on many boards, and prints a report for Ricochet Playground.
class Solution {
    class Call(val rows: Array<String>) : java.util.concurrent.Callable<Any?> {
        override fun call(): Any? = StandIn.solve(rows)
    }

    // A new class loader for each board gives fresh statics.
    class Fresh : ClassLoader(null) {
        override fun findClass(name: String): Class<*> {
            if (name.startsWith("kotlin")) return Class.forName(name)
            val file = Solution::class.java.getResourceAsStream("/" + name.replace('.', '/') + ".class")
            val bytes = file?.use { it.readBytes() } ?: return Class.forName(name)
            return defineClass(name, bytes, 0, bytes.size)
        }
    }

    fun solution(board: Array<String>): Int = answer(board, JUDGE_MS)

    companion object {
        const val BOARD_MS = 0; const val JUDGE_MS = 0; const val HOME_MS = 0; const val MOST_MAPPED_CELLS = 0
        const val REPORT_START = ""; const val REPORT_END = ""; const val LAST_WIDTH = 0

        val yourThreads = ThreadGroup("your code")
        var deadline = 0L; var last = -1; var stuck = 0; var error = ""; var isChecked = false

        fun now() = System.currentTimeMillis()

        fun processorMs(): Long = ProcessHandle.current().info().totalCpuDuration().map { it.toMillis() }.orElse(now())

        // The answer as the report writes it, or "" past the deadline.
        fun ask(cells: String, width: Int): String {
            last = -1
            error = ""
            val task = java.util.concurrent.FutureTask(java.util.concurrent.Callable {
                val rows: Any = cells.chunked(width).toTypedArray()
                (Fresh().loadClass(Call::class.java.name).constructors[0].newInstance(rows) as java.util.concurrent.Callable<*>).call()
            })
            val thread = Thread(yourThreads, task, "your code", 16L shl 20)
            thread.isDaemon = true
            val limit = processorMs() + BOARD_MS
            thread.start()
            try {
                do thread.join(20) while (!task.isDone && processorMs() < limit && now() < deadline)
                if (!task.isDone) {
                    try { Thread::class.java.getMethod("stop").invoke(thread) } catch (sinceJava20: Exception) {}
                    return if (now() < deadline) "T" else ""
                }
                val value = task.get()
                if (value !is Number) { error = "Returned " + value; return "Y" }
                last = value.toInt()
                return if (last > -2 && last < 25) "" + ('b' + last) else "(" + last + ")"
            } catch (failure: Exception) {
                val thrown = generateSequence<Throwable>(failure) { it.cause }.last()
                val line = thrown.stackTrace.find { it.moduleName == null && !it.className.startsWith("kotlin") }?.lineNumber ?: 0
                error = thrown.toString() + (if (line > 0) ", line " + line else "")
                return if (thrown is OutOfMemoryError) "M" else if (thrown is StackOverflowError) "D" else "X"
            }
        }

        fun check(mostMs: Int) {
            isChecked = true
            deadline = now() + mostMs
            var asked = 0; var failed = 0; var run = 0; var shownWidth = 0; var skipsNoRoute = false
            var answers = ""; var distances = ""; var shown = ""; var note = ""
            for (board in BOARDS.split(",")) {
                val (expected, width, packed) = board.split(" ")
                if (skipsNoRoute && expected == "a") continue
                if (stuck == 2 || stuck == 1 && asked == 1) break
                val cells = packed.map { c -> ".".repeat((c - ']') / 4) + ".DRG"[(c - ']') % 4] }.joinToString("")
                val got = if (now() < deadline) ask(cells, width.toInt()) else ""
                if (got == "") break
                asked++
                if (got == expected) { run++; continue }
                answers += (if (run > 0) "" + run else "") + got
                run = 0
                failed++
                if ("TM".contains(got)) { stuck++; skipsNoRoute = skipsNoRoute || expected == "a" }
                else if (shown == "" || cells.length < shown.length) { shown = cells; shownWidth = width.toInt(); note = error }
            }
            val cells = shown.replace("G", ".")
            for (i in cells.indices)
                if (cells[i] == '.' && cells.length <= MOST_MAPPED_CELLS && stuck < 2 && now() < deadline)
                    distances += ask(cells.substring(0, i) + "G" + cells.substring(i + 1), shownWidth)
            // Code that got stuck gets one more board, which tells slow from too slow.
            if (stuck > 0 && shown == "" && asked > 1) distances = ask(LAST, LAST_WIDTH)
            if (note != "") System.out.println("Your code: " + note)
            System.out.println("" + failed + " of " + asked + " boards failed. Paste the line below into My code.")
            System.out.println(REPORT_START + asked + "." + answers + (if (run > 0) "" + run else "") + "." + distances + "." + REPORT_END)
        }

        // Passes on everything but your prints.
        fun quiet(stream: java.io.PrintStream) = java.io.PrintStream(object : java.io.OutputStream() {
            override fun write(data: Int) { if (Thread.currentThread().threadGroup != yourThreads) { stream.write(data); stream.flush() } }
        })

        fun answer(board: Array<String>, mostMs: Int): Int {
            val out = System.out; val err = System.err
            System.setOut(quiet(out))
            System.setErr(quiet(err))
            if (!isChecked) check(mostMs)
            deadline = now() + BOARD_MS
            if (stuck == 0) ask(board.joinToString(""), board[0].length)
            // A thread that could not be stopped may go on printing.
            if (yourThreads.activeCount() == 0) { System.setOut(out); System.setErr(err) }
            return if (stuck == 0) last else -1
        }

        @JvmStatic fun main(args: Array<String>) { answer(arrayOf("R.G", "...", "..."), HOME_MS) }

        const val BOARDS = ""
        const val LAST = ""
    }
}
