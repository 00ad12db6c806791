#include "chaturanga/record.h"
#include "notation/ascii.h"
#include "notation/utf8.h"
#include "pgn/comment_text.h"
#include "pgn/glyphs.h"
#include "pgn/limits.h"
#include "pgn/scanning.h"
#include "pgn/tag_pair.h"
#include "pgn/token_shapes.h"

#include <algorithm>

namespace adoube::chaturanga {
namespace {

/// Reads a record from left to right. It stops at the first fault.
class RecordReader {
public:
    explicit RecordReader(std::string_view text) : text_(text), rest_(text) {}

    Expected<Game, RecordError> read() && {
        if (text_.size() > mostRecordBytes)
            fail(Fault::TooLarge, text_.substr(0, 0));
        readTags();
        if (!error_)
            readLine(game_.mainLine, game_.start, 0);
        if (error_)
            return *error_;
        return std::move(game_);
    }

private:
    using Fault = RecordError::Fault;

    void fail(Fault fault, std::string_view text, std::optional<PositionError> positionError = std::nullopt) {
        constexpr std::size_t longestExcerpt = 100;
        if (error_)
            return;
        const TextPlace place =
            placeAfter({}, text_.substr(0, static_cast<std::size_t>(text.data() - text_.data())));
        error_ = {fault, place, utf8::repaired(firstLine(text.substr(0, longestExcerpt))), positionError};
    }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Returns false at the end of the text, or after a fault.
    bool skipBlanks() {
        while (!rest_.empty() && utf8::isBlank(utf8::first(rest_).code))
            take(utf8::first(rest_).length);
        return !rest_.empty() && !error_;
    }

    void readTags() {
        for (std::size_t count = 0; skipBlanks() && rest_.starts_with('['); ++count) {
            const auto pair = leadingTag(rest_);
            if (!pair || !pair->isClosed)
                fail(Fault::MalformedTag, rest_);
            else if (count == limits::tags)
                fail(Fault::TooLarge, rest_);
            else
                readTag(*pair);
            take(pair ? pair->length : 0);
        }
        if (!namesFourHanded(game_.tags.value("Variant")))
            fail(Fault::OtherGame, text_.substr(0, 0));
        game_.tags.remove("Variant");
    }

    void readTag(const TagPair& pair) {
        const Tag tag = pair.tag();
        if (tag.name == "AdoubeChaturanga") {
            if (tag.value != "1")
                fail(Fault::LaterVersion, pair.value);
        } else if (tag.name != "Position") {
            game_.tags.set(tag.name, tag.value);
        } else if (const auto start = parsePosition(tag.value)) {
            game_.start = *start;
        } else {
            fail(Fault::BadPosition, pair.value, start.error());
        }
    }

    /// Reads up to the end of the text, or for a variation up to its closing bracket.
    void readLine(Line& line, const Position& start, std::size_t depth) {
        const std::string_view opening = rest_;
        take(depth > 0 ? 1 : 0);
        while (skipBlanks()) {
            if (rest_.starts_with('{') || rest_.starts_with(';')) {
                appendParagraph(line.turns.empty() ? line.comment : line.turns.back().comment, readComment());
            } else if (hasResult_) {
                fail(Fault::TextAfterResult, rest_);
            } else if (rest_.starts_with(')') && depth > 0) {
                take(1);
                return;
            } else if (rest_.starts_with(')') || rest_.starts_with('(')) {
                readVariation(line, start, depth);
            } else if (!readResult(depth) && !skipNumber() && !readGlyph(line)) {
                readTurn(line, line.turns.empty() ? start : line.turns.back().after);
            }
        }
        if (depth > 0)
            fail(Fault::UnclosedVariation, opening);
    }

    void readVariation(Line& line, const Position& start, std::size_t depth) {
        if (rest_.starts_with(')') || line.turns.empty()) {
            fail(Fault::MisplacedBracket, rest_);
        } else if (depth == deepestVariation) {
            fail(Fault::TooLarge, rest_);
        } else {
            Line variation;
            readLine(variation, line.turns.size() > 1 ? line.turns[line.turns.size() - 2].after : start,
                     depth + 1);
            if (variation != Line())
                line.turns.back().variations.push_back(std::move(variation));
        }
    }

    std::string readComment() {
        std::string words;
        if (rest_.starts_with('{')) {
            const std::size_t end = rest_.find('}');
            if (end == std::string_view::npos)
                fail(Fault::UnclosedComment, rest_);
            words = take(end).substr(1);
            take(1);
        } else {
            // Comments on consecutive lines are one paragraph, until an empty one.
            while (rest_.starts_with(';')) {
                words.append(take(firstLine(rest_).size()).substr(1)).append("\n");
                take(emptyLineLength(rest_));
            }
        }
        return tidiedComment(utf8::repaired(words), Paragraphs::AtEmptyLines);
    }

    bool readResult(std::size_t depth) {
        const auto match = depth == 0 ? leadingResult(rest_) : std::nullopt;
        if (!match)
            return false;
        take(match->length);
        hasResult_ = true;
        if (resultMarkedBy(game_.tags.value("Result")).value_or(Result::Unfinished) == Result::Unfinished)
            game_.tags.set("Result", resultMarker(match->result));
        return true;
    }

    bool skipNumber() {
        const std::size_t digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
        const std::string_view after = rest_.substr(digits);
        const std::size_t dots = after.starts_with("…")
                                     ? std::string_view("…").size()
                                     : std::min(after.find_first_not_of('.'), after.size());
        take(dots > 0 ? digits + dots : 0);
        return dots > 0;
    }

    bool readGlyph(Line& line) {
        if (line.turns.empty())
            return false;
        std::optional<GlyphMatch> glyph =
            rest_.starts_with('!') || rest_.starts_with('?') ? leadingGlyph(rest_) : std::nullopt;
        if (rest_.starts_with('$')) {
            const std::string_view digits = rest_.substr(1, rest_.find_first_not_of("0123456789", 1) - 1);
            if (const auto number = ascii::parseNumber<std::uint8_t>(digits))
                glyph = {static_cast<Nag>(*number), digits.size() + 1};
        }
        if (glyph) {
            line.turns.back().nags.push_back(glyph->nag);
            take(glyph->length);
        }
        return glyph.has_value();
    }

    std::string_view takeWord() {
        std::size_t length = utf8::first(rest_).length;
        while (length < rest_.size() && !utf8::isBlank(utf8::first(rest_.substr(length)).code) &&
               std::string_view("{;()!?$").find(rest_[length]) == std::string_view::npos)
            length += utf8::first(rest_.substr(length)).length;
        return take(length);
    }

    void readTurn(Line& line, Position before) {
        const std::string_view word = takeWord();
        const auto turn = parseTurn(before, word);
        if (!turn)
            fail(turn.error(), word);
        else if (++turnCount_ > mostRecordTurns)
            fail(Fault::TooLarge, word);
        else
            line.turns.push_back({*turn, turn->move ? before.after(*turn->move) : before.afterPass()});
    }

    Expected<Turn, Fault> parseTurn(const Position& before, std::string_view word) const {
        Turn turn;
        if (word.size() > 2 && word[1] == ':' && word[0] >= '2' && word[0] <= '5') {
            turn.thrown = static_cast<Throw>(word[0] - '0');
            word.remove_prefix(2);
        }
        if (word != "--" && word != "–" && word != "—") {
            const auto move = parseMove(before, word);
            if (!move)
                return EnumArray<MoveError, Fault, 3>{
                    {Fault::MalformedMove, Fault::IllegalMove, Fault::AmbiguousMove}}[move.error()];
            turn.move = *move;
        }
        if (!game_.hasDie())
            return turn.thrown || !turn.move ? Expected<Turn, Fault>(Fault::UnexpectedThrow) : turn;
        if (!turn.thrown)
            return Fault::MissingThrow;
        const std::vector<Move> allowed = before.legalMoves(turn.thrown);
        if (turn.move && std::ranges::count(allowed, *turn.move) == 0)
            return Fault::WrongThrow;
        if (!turn.move && (!allowed.empty() || before.outcome()))
            return allowed.empty() ? Fault::IllegalMove : Fault::NeedlessPass;
        return turn;
    }

    std::string_view text_;
    std::string_view rest_;
    Game game_;
    std::size_t turnCount_ = 0;
    bool hasResult_ = false;
    std::optional<RecordError> error_;
};

} // namespace

bool namesFourHanded(std::string_view variantTag) {
    std::string name = ascii::lowered(variantTag);
    std::erase_if(name, [](char c) { return !ascii::isLetter(c); });
    return name == "fourhandedchaturanga" || name == "fourhanded";
}

Expected<Game, RecordError> parseRecord(std::string_view utf8) {
    return RecordReader(utf8).read();
}

} // namespace adoube::chaturanga
