#include "engine/console.h"
#include "search/bench.h"

#include <iostream>

namespace {

constexpr std::string_view usage =
    "Usage: adoube-engine                speak UCI on standard input and output\n"
    "       adoube-engine bench [DEPTH]  search fixed positions; print nodes and speed\n"
    "       adoube-engine bench-portable the same in plain C++; also bench-sse2, -avx2, -avx512 or -neon\n"
    "       adoube-engine --version\n";

void printBench(int depth, const adoube::network::Kernels& kernels) {
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t nodes = adoube::benchNodes(depth, {.kernels = &kernels});
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::cout << nodes << " nodes "
              << static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds.count()) << " nps\n";
}

/// Returns the kernels that a bench command asks for, or null if it is no such command on this processor.
const adoube::network::Kernels* kernelsOf(std::string_view command) {
    for (const adoube::network::Kernels& kernels : adoube::network::availableKernels()) {
        if (command == "bench" || command == "bench-" + std::string(kernels.name))
            return &kernels;
    }
    return nullptr;
}

int runEngine(adoube::uci::Words arguments) {
    if (arguments.empty()) {
        // Reading would otherwise flush the output while the search thread writes to it.
        std::cin.tie(nullptr);
        adoube::UciConsole(std::cout).run(std::cin);
        return 0;
    }
    const auto depth =
        arguments.size() == 1 ? adoube::usualBenchDepth : adoube::ascii::parseNumber(arguments[1]);
    if (const auto* kernels = kernelsOf(arguments[0]);
        kernels != nullptr && arguments.size() <= 2 && depth > 0) {
        printBench(*depth, *kernels);
    } else if (arguments[0] == "--version") {
        std::cout << "adoube-engine " ADOUBE_VERSION "\n";
    } else if (arguments[0] == "--help") {
        std::cout << usage;
    } else {
        std::cerr << usage;
        return 2;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runEngine(std::vector<std::string_view>(argv + std::min(argc, 1), argv + argc));
    } catch (const std::exception& error) {
        std::cerr << "adoube-engine: " << error.what() << '\n';
        return 1;
    }
}
