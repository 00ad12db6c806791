#include "output/book_text.h"

#include "drawing/scenes.h"
#include "notation/ascii.h"
#include "text/move_formatter.h"

#include <QRegularExpression>

namespace adoube {
namespace {

/// Builds one ShownBlock from the prose and the moves of a block, which are given in turn.
class ShownBlockBuilder {
public:
    explicit ShownBlockBuilder(BookBlock::Kind kind) : isTable_(kind == BookBlock::Kind::Lines) {}

    void addProse(std::string_view utf8) {
        static const QRegularExpression pageNumber(R"(\{\w{1,6}\} ?)");
        static const QRegularExpression dash("(?<!-)--(?!-)");
        static const QRegularExpression rowBreak(R"(\h*\R\s*)");
        static const QRegularExpression gapAfterNumber(R"((\d\.?)\h+$|(\d\.)\h+(?=\.|…))");
        static const QRegularExpression gap(R"(\h{2,}|\t)");
        static const QRegularExpression spaces(R"(\s+)");
        QString text = QString::fromUtf8(utf8).remove(pageNumber).replace(dash, "—");
        if (isTable_)
            text.replace(rowBreak, QString(QChar::LineSeparator))
                .replace(gapAfterNumber, R"(\1\2 )")
                .replace(gap, "\t");
        else
            text.replace(spaces, " ");
        for (const QChar character : std::as_const(text)) {
            if (character == '_')
                toggleItalics();
            else if (!character.isSpace() || !block_.text.isEmpty())
                block_.text += character;
        }
    }

    void addMove(const QString& text, std::size_t move) {
        block_.links.push_back({{length(), static_cast<int>(text.size())}, move});
        block_.text += text;
    }

    ShownBlock finish() && {
        while (!block_.text.isEmpty() && block_.text.back().isSpace())
            block_.text.chop(1);
        for (PrintItem::Span& span : block_.italics)
            span.length = std::clamp(length() - span.start, 0, span.length);
        return std::move(block_);
    }

private:
    int length() const { return static_cast<int>(block_.text.size()); }

    void toggleItalics() {
        if (italicsStart_)
            block_.italics.push_back({*italicsStart_, length() - *italicsStart_});
        italicsStart_ = italicsStart_ ? std::nullopt : std::optional(length());
    }

    bool isTable_;
    ShownBlock block_;
    std::optional<int> italicsStart_;
};

QString shownTextOf(const Book& book, const BookMove& move, TextSpan span, std::optional<Notation> notation) {
    static const QRegularExpression glyph(R"([!?]*(?=\.?$))");
    static const QRegularExpression splitAtHyphen(R"((?<=\w)- )");
    static const QRegularExpression pageNumber(R"(\{\w{1,6}\}|_)");
    const QString printed = QString::fromUtf8(span.of(book.text)).remove(pageNumber).simplified();
    if (!notation)
        return QString(printed).replace(splitAtHyphen, "-").replace(' ', QChar::Nbsp);
    const Game& game = book.games[move.at.game];
    return MoveFormatter(game, *notation).move(game.parent(move.at.node), game.move(move.at.node)) +
           glyph.match(printed).captured();
}

/// Whether a move's last character is the full stop of a sentence, and not only that of "ch." or "Kt.".
bool endsSentence(std::string_view printedMove, std::string_view proseAfter, bool isLastMove) {
    const std::string_view next = ascii::trimmed(proseAfter);
    return printedMove.ends_with('.') && (next.empty() ? isLastMove : ascii::isUpper(next.front()));
}

} // namespace

std::vector<ShownBlock> shownBlocksOf(const Book& book, std::optional<Notation> notation) {
    std::vector<ShownBlock> shown;
    for (const BookBlock& block : book.blocks) {
        ShownBlockBuilder builder(block.kind);
        if (block.kind != BookBlock::Kind::Diagram) {
            std::size_t done = block.span.begin;
            const std::span<const BookMove> moves = book.movesIn(block.span);
            for (const BookMove& move : moves) {
                const TextSpan span{move.span.begin, std::min(move.span.end, block.span.end)};
                builder.addProse(TextSpan{done, span.begin}.of(book.text));
                builder.addMove(shownTextOf(book, move, span, notation),
                                static_cast<std::size_t>(&move - book.moves.data()));
                done = span.end;
                const bool isLast = &move == &moves.back();
                const TextSpan prose{done, isLast ? block.span.end : std::next(&move)->span.begin};
                if (notation && block.kind == BookBlock::Kind::Paragraph &&
                    endsSentence(span.of(book.text), prose.of(book.text), isLast))
                    builder.addProse(".");
            }
            builder.addProse(TextSpan{done, block.span.end}.of(book.text));
        }
        shown.push_back(std::move(builder).finish());
    }
    return shown;
}

PrintContent printContentOf(const QString& title, const Book& book, std::optional<Notation> notation) {
    using enum PrintItem::Kind;
    const std::vector<ShownBlock> shown = shownBlocksOf(book, notation);
    PrintContent content{.heading = {{Title, title}}};
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const BookBlock& block = book.blocks[index];
        PrintItem item{.kind = Note, .text = shown[index].text, .commentSpans = shown[index].italics};
        item.text.replace('\t', QChar(0x2003));
        const bool followsDiagram = !content.body.empty() && content.body.back().kind == Diagram;
        switch (block.kind) {
        case BookBlock::Kind::Heading: item.kind = Subtitle; break;
        case BookBlock::Kind::Paragraph: break;
        case BookBlock::Kind::Lines: item.kind = shown[index].links.empty() ? Variation : MainLine; break;
        case BookBlock::Kind::Caption:
            // A diagram may move to the next column, and its caption must go with it.
            if (followsDiagram && content.body.back().text.isEmpty()) {
                content.body.back().text = item.text;
                continue;
            }
            item.kind = Subdetails;
            break;
        case BookBlock::Kind::Diagram: {
            const BookDiagram& diagram = book.diagrams[block.diagram];
            if (!diagram.board)
                continue;
            item = {.kind = Diagram, .scene = sceneOf(*diagram.board)};
            item.turn = diagram.at
                            ? std::optional(book.games[diagram.at->game].position(diagram.at->node).turn())
                            : std::nullopt;
        }
        }
        content.body.push_back(std::move(item));
    }
    return content;
}

} // namespace adoube
