#include "require.h"

#include "notation/utf8.h"
#include "pgn/comment_commands.h"
#include "pgn/writer.h"
#include "storage/game_stream.h"
#include "storage/transcoding.h"

#include <QBuffer>

namespace adoube::test {
namespace {

void checkRoundTrip(const Game& game) {
    const std::string written = writeGame(game);
    require(utf8::repaired(written) == written, "Not UTF-8:\n" + written);
    const auto span = findGame(written).game;
    require(span && span->begin == 0 && span->end + 2 == written.size(), "Not one game:\n" + written);
    const ParsedGame again = parseGame(written);
    require(again.problems.empty() && again.game.sameTree(game), "Another tree:\n" + written);
    for (const NodeId id : game.mainLine()) {
        std::string comment = game.notes(id).after;
        setShapes(comment, shapesOf(comment));
        setClock(comment, clockOf(comment).value_or(std::chrono::milliseconds(0)));
        setProse(comment, proseOf(comment));
    }
}

void checkFile(QByteArray bytes) {
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    GameStream stream(device);
    std::string held;
    while (const auto source = stream.next()) {
        held += source->section.before + source->section.text + source->section.after;
        if (const ParsedGame parsed = parseSource(*source); parsed.form != GameForm::Unplayable)
            checkRoundTrip(parsed.game);
    }
    if (stream.error() || stream.isArchive() || stream.hasFoundBook())
        return;
    const std::string mark(stream.hasByteOrderMark() ? byteOrderMark(stream.encoding()) : "");
    require(mark + toDiskBytes(held, stream.encoding()) == bytes.toStdString(),
            "The sections are not the file.");
}

} // namespace
} // namespace adoube::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    adoube::test::checkFile(QByteArray(data, static_cast<qsizetype>(size)));
    // Without the splitter, and with no padding after the text to hide a read past its end.
    adoube::parseGame({data, size});
    return 0;
}
