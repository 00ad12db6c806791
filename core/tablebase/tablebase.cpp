#include "tablebase/tablebase.h"

#include "rules/legal_moves.h"
#include "rules/outcome.h"
#include "tablebase/table_check.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <random>
#include <sstream>
#include <tbprobe.h>
#include <utility>

namespace adoube {
namespace {

namespace fs = std::filesystem;

constexpr char folderSeparator = fs::path::preferred_separator == '/' ? ':' : ';';

/// What guards Fathom's global state, and whose tables that state holds.
struct Fathom {
    std::mutex mutex;
    const Tablebase* loaded = nullptr;
};

Fathom& fathom() {
    static Fathom state;
    return state;
}

/// The objects that open() hands out, by their folders.
struct Shared {
    std::mutex mutex;
    std::map<std::string, std::weak_ptr<const Tablebase>> opened;
};

Shared& sharedTablebases() {
    static Shared shared;
    return shared;
}

/// Calls one of Fathom's probes, which all begin with the same eight bitboards.
template <typename Probe, typename... Rest>
unsigned probeWith(Probe probe, const Position& position, unsigned halfmoveClock, Rest... rest) {
    const auto of = [&](auto kind) { return position.board().pieces(kind).bits(); };
    return probe(of(Color::White), of(Color::Black), of(Role::King), of(Role::Queen), of(Role::Rook),
                 of(Role::Bishop), of(Role::Knight), of(Role::Pawn), halfmoveClock, 0,
                 static_cast<unsigned>(position.enPassant().value_or(Square::A1)),
                 position.turn() == Color::White, rest...);
}

Wdl wdlOf(unsigned value) {
    return static_cast<Wdl>(static_cast<int>(value) - TB_DRAW);
}

TableResult resultOf(unsigned value) {
    return {wdlOf(TB_GET_WDL(value)), static_cast<int>(TB_GET_DTZ(value))};
}

fs::path makeLinkFolder(const std::vector<fs::path>& files) {
    std::error_code ignored;
    fs::path folder =
        fs::temp_directory_path(ignored) / ("adoube-tables-" + std::to_string(std::random_device()()));
    if (!fs::create_directory(folder, ignored))
        return {};
    for (const fs::path& file : files) {
        std::error_code error;
        fs::create_symlink(fs::absolute(file, ignored), folder / file.filename(), error);
        // On Windows, only an administrator may make symbolic links.
        if (error)
            fs::create_hard_link(file, folder / file.filename(), error);
        if (error) {
            fs::remove_all(folder, ignored);
            return {};
        }
    }
    return folder;
}

} // namespace

std::shared_ptr<const Tablebase> Tablebase::open(const std::string& folders) {
    Shared& shared = sharedTablebases();
    const std::scoped_lock lock(shared.mutex);
    std::shared_ptr<const Tablebase> tablebase = shared.opened[folders].lock();
    if (!tablebase)
        shared.opened[folders] = tablebase = std::make_shared<const Tablebase>(folders);
    return tablebase;
}

void Tablebase::forget(const std::string& folders) {
    const std::scoped_lock lock(sharedTablebases().mutex);
    sharedTablebases().opened.erase(folders);
}

Tablebase::Tablebase(std::string folders) : folders_(std::move(folders)) {
    std::vector<fs::path> sound;
    std::istringstream list(folders_);
    for (std::string folder; std::getline(list, folder, folderSeparator);) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
             entry.increment(error)) {
            if (isTableName(entry->path()))
                (isSoundTable(entry->path()) ? sound : damagedFiles_).push_back(entry->path());
        }
    }
    std::ranges::sort(damagedFiles_);
    if (!damagedFiles_.empty() && !sound.empty())
        linkFolder_ = makeLinkFolder(sound);
    if (!damagedFiles_.empty() && linkFolder_.empty())
        return;
    fileCount_ = sound.size();
    for (const fs::path& file : sound)
        largest_ = std::max(largest_, static_cast<int>(file.stem().string().size()) - 1);
}

Tablebase::~Tablebase() {
    const std::scoped_lock lock(fathom().mutex);
    // The tables stay mapped until others are loaded, because Fathom prints a false error for each that it
    // unmaps.
    if (fathom().loaded == this)
        fathom().loaded = nullptr;
    std::error_code ignored;
    if (!linkFolder_.empty())
        fs::remove_all(linkFolder_, ignored);
}

void Tablebase::load() const {
    if (std::exchange(fathom().loaded, this) != this)
        tb_init((linkFolder_.empty() ? folders_ : linkFolder_.string()).c_str());
}

std::optional<Wdl> Tablebase::probeWdl(const Position& position) const {
    if (!mayCover(position))
        return std::nullopt;
    const std::scoped_lock lock(fathom().mutex);
    load();
    const unsigned value = probeWith(tb_probe_wdl, position, 0);
    return value == TB_RESULT_FAILED ? std::nullopt : std::optional(wdlOf(value));
}

unsigned Tablebase::probeRoot(const Position& position, unsigned* moves) const {
    const std::scoped_lock lock(fathom().mutex);
    load();
    return probeWith(tb_probe_root, position, static_cast<unsigned>(std::min(position.halfmoveClock(), 100)),
                     moves);
}

std::optional<TableResult> Tablebase::probe(const Position& position) const {
    if (!mayCover(position))
        return std::nullopt;
    if (!hasLegalMove(position))
        return TableResult{position.inCheck() ? Wdl::Loss : Wdl::Draw};
    const unsigned value = probeRoot(position, nullptr);
    return value == TB_RESULT_FAILED ? std::nullopt : std::optional(resultOf(value));
}

std::vector<TableMove> Tablebase::probeMoves(const Position& position) const {
    if (!mayCover(position) || !hasLegalMove(position))
        return {};
    std::array<unsigned, TB_MAX_MOVES> values{};
    if (probeRoot(position, values.data()) == TB_RESULT_FAILED)
        return {};
    constexpr std::array<std::optional<Role>, 5> promotions{std::nullopt, Role::Queen, Role::Rook,
                                                            Role::Bishop, Role::Knight};
    std::vector<TableMove> moves;
    for (const unsigned value : values) {
        if (value == TB_RESULT_FAILED)
            break;
        if (const auto move =
                findMove(position, static_cast<Square>(TB_GET_FROM(value)),
                         static_cast<Square>(TB_GET_TO(value)), promotions.at(TB_GET_PROMOTES(value))))
            moves.push_back({*move, resultOf(value)});
    }
    std::ranges::stable_sort(moves, {}, [&](const TableMove& each) {
        const auto [wdl, dtz] = each.result;
        return std::tuple(-wdl, wdl > Wdl::Draw ? dtz : -dtz, !isCheckmate(position.after(each.move)));
    });
    return moves;
}

} // namespace adoube
