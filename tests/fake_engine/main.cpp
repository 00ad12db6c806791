// A UCI engine with the fault that its argument names. One that starts slowly does so until the file that its
// second argument names exists.
#include "notation/coordinates.h"
#include "rules/legal_moves.h"
#include "uci/commands.h"

#include <chrono>
#include <cstdlib>
#include <filesystem>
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

std::string anyMoveAfter(const std::string& positionCommand) {
    using namespace adoube;
    const auto history = uci::parsePosition(ascii::words(positionCommand), Variant::Standard);
    return toCoordinates(legalMoves(history->current())[0]);
}

void load(std::string_view fault, const std::filesystem::path& signal) {
    std::cout << "A banner\n" << std::flush;
    std::error_code error;
    while (!signal.empty() && std::cout && !std::filesystem::exists(signal, error)) {
        if (fault == "printing")
            std::cout << "info string loading\n" << std::flush;
        if (fault != "computing")
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

void answerGo(std::string_view fault, const std::string& position) {
    if (fault == "printing" || fault == "computing" || fault == "endless")
        std::cout << "info depth 1 score cp 7 pv " << anyMoveAfter(position) << '\n';
    if (fault == "printing" || fault == "computing" || fault == "scoreless")
        std::cout << "bestmove " << anyMoveAfter(position) << '\n';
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
    std::string position;
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        if (line == "uci" && fault != "silent") {
            load(fault, argc > 2 ? argv[2] : "");
            std::cout << "id name Fake\nuciok\n";
        } else if (line == "isready") {
            std::cout << "readyok\n";
        } else if (line.starts_with("position")) {
            position = line;
        } else if (line.starts_with("go")) {
            answerGo(fault, position);
        } else if (line == "stop" && fault == "endless") {
            std::cout << "bestmove " << anyMoveAfter(position) << '\n';
        }
        std::cout.flush();
    }
}
