#include "search/polyglot.h"

#include "rules/legal_moves.h"
#include "search/polyglot_keys.h"

#include <filesystem>
#include <fstream>

namespace adoube {
namespace {

constexpr std::uintmax_t bookRecordBytes = 16;

struct BookRecord {
    std::uint64_t key = 0;
    int move = 0;
    int weight = 0;
};

std::filesystem::path pathOfBook(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::uintmax_t recordCountOf(const std::string& path) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(pathOfBook(path), error);
    return error || bytes % bookRecordBytes != 0 ? 0 : bytes / bookRecordBytes;
}

BookRecord recordAt(std::ifstream& file, std::uintmax_t index) {
    file.seekg(static_cast<std::streamoff>(index * bookRecordBytes));
    const auto number = [&file](int bytes) {
        std::uint64_t value = 0;
        for (; bytes > 0; --bytes)
            value = value << 8 | static_cast<std::uint8_t>(file.get());
        return value;
    };
    return {number(8), static_cast<int>(number(2)), static_cast<int>(number(2))};
}

/// Decodes a record's move, or returns none if it is illegal. Polyglot encodes castling as the king capturing
/// its own rook, as Move does.
std::optional<Move> moveOfRecord(const Position& position, int bits) {
    const int promotion = bits >> 12 & 7;
    if (promotion > indexOf(Role::Queen))
        return std::nullopt;
    return findMove(position, static_cast<Square>(bits >> 6 & 63), static_cast<Square>(bits & 63),
                    promotion == 0 ? std::nullopt : std::optional(static_cast<Role>(promotion)));
}

} // namespace

std::optional<Square> squareJustPassed(const History& history) {
    if (history.moves().empty())
        return std::nullopt;
    const Move last = history.moves().back();
    const Color mover = opposite(history.current().turn());
    const bool isPawn = history.current().board().pieces(mover, Role::Pawn).contains(last.to());
    return isPawn && indexOf(last.to()) - indexOf(last.from()) == 2 * forward(mover)
               ? std::optional(offset(last.from(), forward(mover)))
               : std::nullopt;
}

std::uint64_t polyglotKey(const Position& position, std::optional<Square> passed) {
    constexpr int castling = 768;
    constexpr int enPassant = 772;
    constexpr int whiteToMove = 780;
    std::uint64_t key = 0;
    const auto mix = [&key](int index) { key ^= polyglotKeys[static_cast<std::size_t>(index)]; };
    for (const Square square : position.board().occupied()) {
        const Piece piece = *position.board().pieceAt(square);
        mix(64 * (2 * indexOf(piece.role) + (piece.color == Color::White ? 1 : 0)) + indexOf(square));
    }
    for (const Color color : allColors) {
        for (const Wing wing : allWings) {
            if (position.castlingRook(color, wing))
                mix(castling + 2 * indexOf(color) + indexOf(wing));
        }
    }
    if (!passed)
        passed = position.enPassant();
    const Color mover = position.turn();
    if (passed && (pawnAttacks(opposite(mover), *passed) & position.board().pieces(mover, Role::Pawn)).any())
        mix(enPassant + indexOf(fileOf(*passed)));
    if (position.turn() == Color::White)
        mix(whiteToMove);
    return key;
}

bool isPolyglotBook(const std::string& path) {
    return recordCountOf(path) > 0 && std::ifstream(pathOfBook(path)).is_open();
}

std::vector<BookEntry> bookEntries(const std::string& path, const Position& position,
                                   std::optional<Square> passed) {
    const std::uintmax_t count = recordCountOf(path);
    if (count == 0)
        return {};
    std::ifstream file(pathOfBook(path), std::ios::binary);
    const std::uint64_t key = polyglotKey(position, passed);
    std::uintmax_t first = 0;
    for (std::uintmax_t end = count; first < end;) {
        const std::uintmax_t middle = first + (end - first) / 2;
        if (recordAt(file, middle).key < key)
            first = middle + 1;
        else
            end = middle;
    }
    std::vector<BookEntry> entries;
    for (BookRecord record; first < count && (record = recordAt(file, first)).key == key; ++first) {
        if (const auto move = moveOfRecord(position, record.move); move && record.weight > 0)
            entries.push_back({*move, record.weight});
    }
    return entries;
}

std::optional<Move> bookMove(const std::string& path, const Position& position, std::optional<Square> passed,
                             std::mt19937& random) {
    const std::vector<BookEntry> entries = bookEntries(path, position, passed);
    if (entries.empty())
        return std::nullopt;
    std::vector<double> weights;
    weights.reserve(entries.size());
    for (const BookEntry& entry : entries)
        weights.push_back(entry.weight);
    return entries[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)].move;
}

} // namespace adoube
