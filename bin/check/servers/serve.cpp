// Answers each line `cells width isHooked` with the run as a report writes it, and its error.
#define RICOCHET_SERVE
#include "solution.cpp"

int main() {
    static char cells[10001];
    for (int width, isHooked; std::scanf("%10000s %d %d", cells, &width, &isHooked) == 3;) {
        ricochet::deadline = ricochet::now() + ricochet::HOME_MS;
        std::string run = isHooked ? ricochet::record(cells, width) : "0:" + ricochet::ask(ricochet::plain, cells, width);
        std::printf("\nRICOCHET %s %s\n", run.c_str(), ricochet::reply->error);
        std::fflush(stdout);
    }
}
