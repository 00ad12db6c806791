// A UCI engine with the fault that its argument names.
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>

namespace {

void flood() {
    std::cerr << std::string(1'000'000, 'x');
    std::cout << std::string(1'000'000, 'x') << '\n';
    for (int line = 0; line < 20'000; ++line)
        std::cout << "info depth 1 score cp 0 pv e2e4\n";
    std::cout << "bestmove e2e4\n";
}

void answerGo(std::string_view fault) {
    if (fault == "crash")
        std::abort();
    if (fault == "exit")
        std::exit(1);
    if (fault == "illegal")
        std::cout << "bestmove e2e5\n";
    if (fault == "flood")
        flood();
    while (fault == "torrent" && std::cout)
        std::cout << std::string(200, 'x') << '\n';
    if (fault == "hang") {
        std::cout << "info depth 1 score cp 0 pv e2e4\n" << std::flush;
        std::this_thread::sleep_for(std::chrono::minutes(1));
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view fault = argc > 1 ? argv[1] : "";
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        if (line == "uci" && fault != "silent")
            std::cout << "id name Fake\nuciok\n";
        else if (line == "isready")
            std::cout << "readyok\n";
        else if (line.starts_with("go"))
            answerGo(fault);
        std::cout.flush();
    }
}
