#include "chaturanga/notation.h"

#include "notation/ascii.h"
#include "notation/letters.h"
#include "notation/utf8.h"

namespace adoube::chaturanga {
namespace {

constexpr std::string_view armyLetters = "rgyb";
constexpr std::string_view kindLetters = "PBHEK";

template <typename Enum>
std::optional<Enum> valueOfLetter(std::string_view letters, char letter) {
    const std::size_t found = letters.find(letter);
    return found == std::string_view::npos ? std::nullopt : std::optional(static_cast<Enum>(found));
}

char armyLetterOf(Army army) {
    return armyLetters[static_cast<std::size_t>(army)];
}

char kindLetterOf(Kind kind) {
    return kindLetters[static_cast<std::size_t>(kind)];
}

std::optional<Kind> parseKind(char letter) {
    return valueOfLetter<Kind>(kindLetters, ascii::toUpper(letter));
}

/// Replaces the blanks, dashes and multiplication signs of a word processor by their ASCII forms.
std::string withPlainSigns(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(utf8::first(text).length)) {
        const char32_t code = utf8::first(text).code;
        if (utf8::isBlank(code))
            plain += ' ';
        else if (utf8::isDash(code))
            plain += '-';
        else
            utf8::append(plain, code == U'×' ? 'x' : code);
    }
    return plain;
}

std::optional<Board> parsePlacement(std::string_view text) {
    const auto rows = ascii::split(text, '/');
    if (rows.size() != allRanks.size())
        return std::nullopt;
    Board board;
    for (const Rank rank : allRanks) {
        int file = 0;
        for (std::string_view rest = rows[static_cast<std::size_t>(7 - indexOf(rank))]; !rest.empty();
             rest.remove_prefix(1)) {
            if (parseRank(rest[0])) {
                file += rest[0] - '0';
                continue;
            }
            const auto army = valueOfLetter<Army>(armyLetters, rest[0]);
            const auto kind = rest.size() > 1 ? valueOfLetter<Kind>(kindLetters, rest[1]) : std::nullopt;
            if (!army || !kind || file >= 8)
                return std::nullopt;
            board.add(squareAt(static_cast<File>(file++), rank), {*army, *kind});
            rest.remove_prefix(1);
        }
        if (file != 8)
            return std::nullopt;
    }
    return board;
}

std::string rankText(const Board& board, Rank rank) {
    std::string text;
    for (const File file : allFiles) {
        if (const auto piece = board.pieceAt(squareAt(file, rank)))
            text += {armyLetterOf(piece->army), kindLetterOf(piece->kind)};
        else if (text.empty() || !ascii::isDigit(text.back()))
            text += '1';
        else
            ++text.back();
    }
    return text;
}

Expected<Setup, PositionField> parseSetup(std::string_view text) {
    constexpr int largestCounter = 1'000'000;
    constexpr std::array<std::string_view, 6> defaults{"", "r", "-", "x", "0", "1"};
    std::vector<std::string_view> fields = ascii::words(text);
    while (fields.size() < defaults.size())
        fields.push_back(defaults[fields.size()]);

    const auto board = parsePlacement(fields[0]);
    if (!board)
        return PositionField::Placement;
    const auto turn = valueOfLetter<Army>(armyLetters, fields[1][0]);
    if (!turn || fields[1].size() > 1)
        return PositionField::Turn;
    Setup setup{.board = *board, .turn = *turn, .isExchangeOpen = fields[3] == "x"};
    for (const char letter : fields[2] == "-" ? std::string_view() : fields[2]) {
        const auto army = valueOfLetter<Army>(armyLetters, letter);
        if (!army)
            return PositionField::Thrones;
        setup.isMounted[*army] = true;
    }
    if (fields[3] != "x" && fields[3] != "-")
        return PositionField::Exchange;
    setup.quietPlies = ascii::parseNumber(fields[4]).value_or(-1);
    setup.round = ascii::parseNumber(fields[5]).value_or(0);
    if (setup.quietPlies < 0 || setup.round < 1 || std::max(setup.quietPlies, setup.round) > largestCounter ||
        fields.size() > defaults.size())
        return PositionField::Counters;
    return setup;
}

/// A move as it is written, which may leave out its piece and its promotion.
struct WrittenMove {
    std::optional<Kind> kind;
    Move move;
};

std::optional<WrittenMove> parseWrittenMove(std::string_view text) {
    WrittenMove written;
    if (text.ends_with('&')) {
        written.move.exchange = Exchange::Yes;
        text.remove_suffix(1);
    }
    if (text.size() > 1 && !ascii::isDigit(text[1])) {
        written.kind = parseKind(text[0]);
        if (!written.kind)
            return std::nullopt;
        text.remove_prefix(1);
    }
    const auto take = [&text](std::size_t length) {
        const std::string_view taken = text.substr(0, length);
        text.remove_prefix(taken.size());
        return taken;
    };
    const auto from = parseSquare(take(2));
    take(text.starts_with('-') || text.starts_with('x') ? 1 : 0);
    const auto to = parseSquare(take(2));
    take(text.size() == 2 && text.starts_with('=') ? 1 : 0);
    if (text.size() == 1)
        written.move.promotion = parseKind(text[0]);
    if (!from || !to || (!text.empty() && !written.move.promotion))
        return std::nullopt;
    written.move.from = *from;
    written.move.to = *to;
    return written;
}

} // namespace

Expected<Position, PositionError> parsePosition(std::string_view text) {
    const auto setup = parseSetup(withPlainSigns(text));
    if (!setup)
        return PositionError(setup.error());
    const auto position = Position::from(*setup);
    if (!position)
        return PositionError(position.error());
    return *position;
}

std::string toText(const Position& position) {
    const Setup& setup = position.setup();
    std::string placement;
    for (const Rank rank : allRanks)
        placement.insert(0, rankText(setup.board, rank) + (placement.empty() ? "" : "/"));
    std::string thrones;
    for (const Army army : allArmies) {
        if (setup.isMounted[army])
            thrones += armyLetterOf(army);
    }
    return placement + ' ' + armyLetterOf(setup.turn) + ' ' + (thrones.empty() ? "-" : thrones) +
           (setup.isExchangeOpen ? " x " : " - ") + std::to_string(setup.quietPlies) + ' ' +
           std::to_string(setup.round);
}

std::string toText(const Position& position, Move move) {
    std::string text;
    if (const Kind kind = position.board().pieceAt(move.from)->kind; kind != Kind::Pawn)
        text += kindLetterOf(kind);
    text += nameOf(move.from) + (position.board().occupied().contains(move.to) ? 'x' : '-') + nameOf(move.to);
    if (move.promotion)
        text += {'=', kindLetterOf(*move.promotion)};
    return move.exchange == Exchange::Yes ? text + '&' : text;
}

Expected<Move, MoveError> parseMove(const Position& position, std::string_view text) {
    const auto written = parseWrittenMove(ascii::lowered(withPlainSigns(text)));
    if (!written)
        return MoveError::Malformed;
    std::vector<Move> fitting = position.legalMoves();
    std::erase_if(fitting, [&](Move move) {
        const Kind kind = position.board().pieceAt(move.from)->kind;
        if (!written->move.promotion)
            move.promotion.reset();
        return move != written->move || written->kind.value_or(kind) != kind;
    });
    if (fitting.size() == 1)
        return fitting.front();
    return fitting.empty() ? MoveError::Illegal : MoveError::Ambiguous;
}

} // namespace adoube::chaturanga
