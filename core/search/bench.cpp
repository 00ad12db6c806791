#include "search/bench.h"

#include "notation/fen.h"
#include "search/searcher.h"

namespace adoube {

std::uint64_t benchNodes(int depth, const SearchResources& resources) {
    constexpr std::array fens{
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1",
        "r1bqk1nr/pppp1ppp/2n5/b7/2BpP3/2P2N2/P4PPP/RNBQ1RK1 b kq - 1 7",
        "r1bq1rk1/pp2bppp/2n1pn2/8/2BP4/2N2N2/PP3PPP/R1BQR1K1 w - - 0 11",
        "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",
        "3r2k1/p4ppp/1p2b3/2p5/2P2N2/1P4P1/P4P1P/4R1K1 b - - 0 27",
        "8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 w - - 0 41",
        "8/pp3k2/2p3p1/3p1p2/3P1P2/2P1K1P1/PP6/8 w - - 0 35",
    };
    std::uint64_t nodes = 0;
    for (const char* fen : fens) {
        Searcher searcher(0);
        searcher.setResources(resources);
        nodes += searcher.search({.history = History(*parseFen(fen)), .limits = {.depth = depth}}).nodes;
    }
    return nodes;
}

} // namespace adoube
