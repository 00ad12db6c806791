#include "rules/attacks.h"

#include <span>

namespace adoube::detail {
namespace {

// These were found by trying sparse random numbers until one hashed every set of blockers without a harmful
// collision.
constexpr std::array<std::uint64_t, 64> bishopMultipliers{
    0x0008100100410a00, 0x1a91012a068a0140, 0x000e02060600a410, 0x30820a0202103040, 0x0101104050248882,
    0x0011012010808018, 0x00846104202003a0, 0x040b002809041000, 0x00004a0810488204, 0x800010211204104c,
    0x9200222204002418, 0x2011882040400521, 0x0802040420294020, 0x0400608805400000, 0x0400004410041001,
    0x0880020042482480, 0x152005080801480c, 0x6010c00202020400, 0x0001040204010200, 0x2004008840400820,
    0x1841000820080621, 0x0c02006909112000, 0x4000830208440280, 0x4400880040441011, 0x0404114242024800,
    0x2210080035880080, 0x000a404504040280, 0x0280404014010200, 0x04020400c2008202, 0xc4c4044008082200,
    0x0046060280a80100, 0x0604212200420a01, 0x4c02101020042000, 0x1004110400089040, 0x0803004111580800,
    0x0086008020020200, 0x0420088400008020, 0x4090420e00002080, 0x0008048480032820, 0x0824005040020105,
    0x203101082000c240, 0x005124300208c409, 0x010a020222000403, 0x8220a10411000808, 0x4040400092008302,
    0x005c010441000206, 0x0210040954110440, 0xc328280044801048, 0x4810443084100040, 0x0008844c02200200,
    0x8080008400880080, 0x1110002020880002, 0x0010401002088440, 0x41010890501c8008, 0x2120208400d08404,
    0x01101000810a5005, 0x0002044404044208, 0x0001002202104400, 0x8801840201108800, 0x0000208050420200,
    0x004a084020204450, 0x4002a00820084084, 0x0016400202245900, 0x000802f000410100};

constexpr std::array<std::uint64_t, 64> rookMultipliers{
    0x0080005024824002, 0x0240004020021002, 0x8100081420004100, 0x6100070020100008, 0x4080040002800800,
    0x0500140001002218, 0x0200008108040200, 0x02000c2102804204, 0x2050800020804001, 0x0280804000802000,
    0x8202002210804600, 0x0000800800801002, 0x1020800802840080, 0x1230800200810400, 0x8005002200040100,
    0x0014800045000080, 0xa00422800080400a, 0xa010144000200041, 0x0080410010200104, 0x0880120040220008,
    0x0210808004000800, 0x0001808004010200, 0x0200040010a10822, 0x0080020009008074, 0x2000400080008032,
    0x04c0008100204104, 0x0600410100102000, 0x8510080080801000, 0xc218080080040080, 0x8103002300040008,
    0x0800010400081082, 0x800001220008408c, 0x1080002004400040, 0x2000400081002100, 0x8200420082002010,
    0x0010000800801480, 0x0020040801001100, 0x0084810200800400, 0x4810011034004802, 0x080000804a000c21,
    0x6440104080288000, 0x0000400020008080, 0x2000200100410010, 0x2088002010010100, 0x2002002010060008,
    0x0012000804020010, 0x0000010002008080, 0x0881001894410002, 0x0120800040210500, 0x0140008100205100,
    0x0002803000a00280, 0x0401002110010900, 0x0000800800040280, 0x1004040002008080, 0x00a0029008510400,
    0x80c0004401109200, 0x28a13d0180002041, 0x000901a052820042, 0x4190144008200101, 0x0210000821000411,
    0x0022002010242982, 0x0402001108041016, 0x4205000400820021, 0xcc82049400210142};

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 4> bishopSteps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::array<Step, 4> rookSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<Step, 4> elephantSteps{{{2, 2}, {2, -2}, {-2, 2}, {-2, -2}}};
constexpr std::array<Step, 8> knightSteps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// The squares reached by repeating each step up to the edge or the first occupied square.
Bitboard slide(Square from, std::span<const Step> steps, Bitboard occupied) {
    Bitboard reached;
    for (const Step step : steps) {
        int file = indexOf(fileOf(from)) + step.files;
        int rank = indexOf(rankOf(from)) + step.ranks;
        for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += step.files, rank += step.ranks) {
            const Square square = squareAt(static_cast<File>(file), static_cast<Rank>(rank));
            reached |= square;
            if (occupied.contains(square))
                break;
        }
    }
    return reached;
}

/// Fills the row at `next` and moves `next` past it.
Magic buildMagic(Square from, std::span<const Step> steps, std::uint64_t multiplier, Bitboard*& next) {
    // A piece on the last square of a ray blocks nothing.
    const Bitboard edges = (backRanks & ~Bitboard(rankOf(from))) |
                           ((Bitboard(File::A) | Bitboard(File::H)) & ~Bitboard(fileOf(from)));
    const Bitboard blockers = slide(from, steps, {}) & ~edges;
    const Magic magic{blockers.bits(), multiplier, next, 64 - blockers.count()};
    std::uint64_t subset = 0;
    do {
        next[magic.slot(Bitboard(subset))] = slide(from, steps, Bitboard(subset));
        subset = (subset - magic.blockers) & magic.blockers;
    } while (subset != 0);
    next += std::size_t{1} << blockers.count();
    return magic;
}

} // namespace

AttackTables::AttackTables() {
    Bitboard* next = sliderRows.data();
    for (const Square from : allSquares) {
        const auto index = static_cast<std::size_t>(from);
        bishop[from] = buildMagic(from, bishopSteps, bishopMultipliers[index], next);
        rook[from] = buildMagic(from, rookSteps, rookMultipliers[index], next);
        bishopRays[from] = slide(from, bishopSteps, {});
        rookRays[from] = slide(from, rookSteps, {});
        knight[from] = slide(from, knightSteps, wholeBoard);
        firzan[from] = slide(from, bishopSteps, wholeBoard);
        elephant[from] = slide(from, elephantSteps, wholeBoard);
        king[from] = firzan[from] | slide(from, rookSteps, wholeBoard);
        for (const Color color : allColors)
            pawn[color][from] = allPawnAttacks(color, from);
        for (const auto& steps : {bishopSteps, rookSteps}) {
            for (const Square to : slide(from, steps, {}))
                between[from][to] = slide(from, steps, to) & slide(to, steps, from);
        }
    }
}

const AttackTables attackTables;

} // namespace adoube::detail
