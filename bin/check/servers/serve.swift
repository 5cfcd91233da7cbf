// Goes at the end of the program, and answers each line `cells width isHooked` with the run as a report writes it.
do {
    #if os(Linux)
    let setLimit: @convention(c) (Int32, UnsafeRawPointer) -> Int32 = Ricochet.system("setrlimit")
    let (addressSpace, bytes): (Int32, Int) = (9, Int(CommandLine.arguments[1])! << 20)
    _ = setLimit(addressSpace, [bytes, bytes])
    #endif
    while let fields = readLine()?.split(separator: " ") {
        Ricochet.deadline = Date() + 60
        print("\nRICOCHET " + (fields[2] == "1" ? "" : "0:" + Ricochet.ask(Array(fields[0]), Int(fields[1])!)))
        fflush(nil)
    }
}
