// Answers each line `cells width isHooked` with the run as a report writes it, and its error.
object RicochetServer {
    @JvmStatic fun main(args: Array<String>) {
        val input = System.`in`.bufferedReader()
        val output = java.io.PrintStream(System.out, true, "UTF-8")
        System.setIn(java.io.InputStream.nullInputStream())
        System.setOut(java.io.PrintStream(java.io.OutputStream.nullOutputStream()))
        System.setErr(System.out)
        input.forEachLine { line ->
            val (cells, width, isHooked) = line.split(" ")
            Solution.deadline = Solution.now() + Solution.HOME_MS
            val run = if (isHooked == "1") "" else "0:" + Solution.ask(cells, width.toInt())
            output.println("\nRICOCHET " + run + " " + Solution.error.replace('\n', ' '))
        }
        // The learner's code may have left threads behind.
        System.exit(0)
    }
}
