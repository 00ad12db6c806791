#include "book/book_blocks.h"

#include "notation/ascii.h"

#include <QRegularExpression>

#include <ranges>

namespace adoube {
namespace {

using BlockKind = BookBlock::Kind;

QString simplifiedTextOf(const Book& book, const BookBlock& block) {
    return QString::fromUtf8(block.span.of(book.text)).remove('_').simplified();
}

bool isChapterHeading(const QString& text) {
    static const QRegularExpression chapter(
        R"(^(chapter|part|book|volume)\s+([ivxlc]+|\d+|the \w+|one|two|three)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return chapter.match(text).hasMatch();
}

/// The words that begin a numbered heading, as alternatives of a regular expression.
constexpr QStringView numberedHeadingWords = u"GAME|EXAMPLE|ENDING|PROBLEM|LESSON";

bool isHeadingText(const QString& text) {
    static const QRegularExpression numbered(
        QString(R"(^(%1)\s+(no\.?\s*)?([ivxlc]+|\d+)\.?$)").arg(numberedHeadingWords),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wordInCapitals(R"(\b(?!WHITE|BLACK|PAGE)\p{Lu}{4,}\b)");
    const auto small = std::ranges::count_if(text, [](QChar letter) { return letter.isLower(); });
    const auto capitals = std::ranges::count_if(text, [](QChar letter) { return letter.isUpper(); });
    return text.size() <= 90 &&
           (numbered.match(text).hasMatch() || (isChapterHeading(text) && text.size() <= 20) ||
            (capitals > 4 * small && text.contains(wordInCapitals)));
}

bool isCaptionText(const QString& text) {
    static const QRegularExpression caption(R"(^(diag(ram)?|fig(ure)?|no|position|white|black)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.size() <= 60 && caption.match(text).hasMatch();
}

/// Prose fills its lines, and has no wide gaps within them.
bool looksLikeTable(std::string_view text) {
    constexpr std::size_t shortestFullLine = 45;
    const std::vector<std::string_view> lines = ascii::split(ascii::trimmed(text), '\n');
    std::size_t unlikeProse = 0;
    for (const std::string_view& line : lines) {
        const std::string_view words = ascii::trimmed(line);
        const bool hasGap =
            words.find("    ") != std::string_view::npos || words.find('\t') != std::string_view::npos;
        unlikeProse += hasGap || (words.size() < shortestFullLine && &line != &lines.back()) ? 1U : 0U;
    }
    return unlikeProse > 0 && 2 * unlikeProse >= lines.size();
}

void addTextBlocks(std::vector<BookBlock>& blocks, std::string_view text, TextSpan span) {
    std::optional<TextSpan> open;
    const auto close = [&] {
        if (open)
            blocks.push_back({.span = *std::exchange(open, std::nullopt)});
    };
    for (std::size_t at = span.begin; at < span.end;) {
        const std::size_t end = std::min(text.find('\n', at), span.end);
        if (ascii::trimmed(TextSpan{at, end}.of(text)).empty())
            close();
        else
            open = {open ? open->begin : at, end};
        at = end + 1;
    }
    close();
}

bool isBodyBlock(const Book& book, const BookBlock& block) {
    constexpr std::size_t shortestProse = 150;
    return block.kind == BlockKind::Diagram || !book.movesIn(block.span).empty() ||
           (block.kind == BlockKind::Paragraph && block.span.end - block.span.begin >= shortestProse);
}

/// A signature under a preface and a publisher's notice are set like headings, but begin nothing.
bool isNoticeOrSignature(const QString& heading, const BookBlock& next) {
    static const QRegularExpression notice(R"(^(\*|©|\(c\)|copyright|printed in))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression signature(R"(^(?![IVXL]+\.)\D*\.$)");
    return heading.contains(notice) ||
           (next.kind == BlockKind::Heading && !isChapterHeading(heading) && heading.contains(signature));
}

/// Turns "THE END OF THE GAME" into "The End of the Game", and leaves Roman numerals and mixed case alone.
QString withoutCapitals(const QString& heading) {
    static const QRegularExpression word(R"(\b(?![IVXL]+\b)\p{Lu}([\p{Lu}'’]+)\b)");
    static const QRegularExpression smallWord(
        R"((?<=\p{L} )(A|An|And|At|By|For|From|In|Of|On|The|To|With)(?= ))");
    QString title = heading;
    for (const QRegularExpressionMatch& match : word.globalMatch(heading))
        title.replace(match.capturedStart(1), match.capturedLength(1),
                      match.captured(1).toLower().left(match.capturedLength(1)));
    for (const QRegularExpressionMatch& match : smallWord.globalMatch(QString(title)))
        title.replace(match.capturedStart(), match.capturedLength(), match.captured().toLower());
    return title.endsWith('.') ? title.chopped(1) : title;
}

/// Returns the heading that is run into a paragraph, as in "EXAMPLE 3.--Here White", or an empty string.
QString runInHeadingOf(const Book& book, const BookBlock& block) {
    static const QRegularExpression heading(
        QString(R"(^(%1) (NO\.? ?)?\d+(?=[.:]))").arg(numberedHeadingWords));
    return block.kind == BlockKind::Paragraph ? heading.match(simplifiedTextOf(book, block)).captured()
                                              : QString();
}

} // namespace

std::vector<BookBlock> blocksOf(const Book& book) {
    std::vector<BookBlock> blocks;
    std::size_t done = 0;
    for (std::size_t number = 0; const BookDiagram& diagram : book.diagrams) {
        addTextBlocks(blocks, book.text, {done, diagram.span.begin});
        blocks.push_back({BlockKind::Diagram, diagram.span, number++});
        done = diagram.span.end;
    }
    addTextBlocks(blocks, book.text, {done, book.text.size()});

    const auto isDiagram = [&](std::size_t index) {
        return index < blocks.size() && blocks[index].kind == BlockKind::Diagram;
    };
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        BookBlock& block = blocks[index];
        if (isDiagram(index))
            continue;
        const QString text = simplifiedTextOf(book, block);
        const bool hasMoves = !book.movesIn(block.span).empty();
        const bool isTable = looksLikeTable(block.span.of(book.text));
        const bool isOrnament =
            std::ranges::none_of(text, [](QChar letter) { return letter.isLetterOrNumber(); });
        if (isOrnament ||
            (!hasMoves && (isDiagram(index - 1) || isDiagram(index + 1)) && isCaptionText(text)))
            block.kind = BlockKind::Caption;
        else if (!hasMoves && isHeadingText(text) && !(isTable && text.back().isDigit()))
            block.kind = BlockKind::Heading;
        else if (isTable || (hasMoves && text.size() <= 30 && text.front().isDigit()))
            block.kind = BlockKind::Lines;
    }
    return blocks;
}

std::vector<BookSection> contentsOf(const Book& book) {
    const std::span<const BookBlock> blocks = book.blocks;
    std::vector<BookSection> contents;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (const QString runIn = runInHeadingOf(book, blocks[index]); !runIn.isEmpty())
            contents.push_back({withoutCapitals(runIn).toStdString(), index, BookSection::Level::Section});
        if (blocks[index].kind != BlockKind::Heading)
            continue;
        // In the book's own table of contents, a heading is followed only by more entries.
        bool hasPassedOtherText = false;
        const auto following = blocks.subspan(index + 1) | std::views::take(8);
        const auto end = std::ranges::find_if(following, [&](const BookBlock& block) {
            const bool isHeading = block.kind == BlockKind::Heading;
            hasPassedOtherText = hasPassedOtherText || !isHeading;
            return isBodyBlock(book, block) || (isHeading && hasPassedOtherText);
        });
        if (end == following.end() || !isBodyBlock(book, *end) ||
            isNoticeOrSignature(simplifiedTextOf(book, blocks[index]), blocks[index + 1]))
            continue;
        QString title = withoutCapitals(simplifiedTextOf(book, blocks[index]));
        const bool isChapter = isChapterHeading(title);
        const std::size_t first = index;
        // A chapter's number and its name are often separate headings.
        if (const QString name = simplifiedTextOf(book, blocks[index + 1]);
            isChapter && title.size() <= 20 && blocks[index + 1].kind == BlockKind::Heading &&
            !isChapterHeading(name)) {
            title += ": " + withoutCapitals(name);
            ++index;
        }
        // A long entry of the book's own table can pass for prose, but the chapter itself comes later.
        if (title.contains(':'))
            std::erase_if(contents,
                          [&](const BookSection& earlier) { return earlier.title == title.toStdString(); });
        contents.push_back({title.toStdString(), first,
                            isChapter ? BookSection::Level::Chapter : BookSection::Level::Section});
    }
    return contents;
}

} // namespace adoube
