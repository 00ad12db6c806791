#include "study/review_journal.h"

#include "notation/ascii.h"
#include "notation/coordinates.h"
#include "storage/lock_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace adoube {
namespace {

constexpr int journalVersion = 1;

QString hexOf(Digest digest) {
    return QString::number(static_cast<qulonglong>(digest), 16);
}

Digest digestIn(const QJsonValue& hex) {
    return Digest{hex.toString().toULongLong(nullptr, 16)};
}

/// The three scores, with "-" for none, and then the line.
QString textOf(const PositionEval& eval, Variant variant) {
    std::string text = evalText(eval.score);
    for (const auto& score : {eval.lineScore, eval.secondBest})
        text += ' ' + (score ? evalText(*score) : "-");
    for (const Move move : eval.line)
        text += ' ' + toCoordinates(move, variant);
    return QString::fromStdString(text);
}

std::optional<PositionEval> evalIn(const std::string& text, const Position& position) {
    const auto fields = ascii::words(text);
    if (fields.size() < 3 || !parseEval(fields[0]))
        return std::nullopt;
    return PositionEval{*parseEval(fields[0]), parseCoordinateLine(position, std::span(fields).subspan(3)),
                        parseEval(fields[1]), parseEval(fields[2])};
}

} // namespace

ReviewJournal::ReviewJournal(const QString& path) : lock_(makeLockFile(path + ".lock")), file_(path) {}

Expected<std::unique_ptr<ReviewJournal>, FileError> ReviewJournal::create(const QString& path, Plan plan) {
    std::unique_ptr<ReviewJournal> journal(new ReviewJournal(path));
    if (!journal->lock_->tryLock() && journal->lock_->error() == QLockFile::LockFailedError)
        return FileError{FileFault::InUse, path};
    if (!journal->file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return FileError{FileFault::CannotWrite, path, journal->file_.errorString()};
    QJsonArray games;
    for (const Digest game : plan.games)
        games << hexOf(game);
    if (auto error = journal->append({{"version", journalVersion},
                                      {"file", plan.gameFile},
                                      {"engine", toJson(plan.settings.engine)},
                                      {"nodes", static_cast<qint64>(plan.settings.effort)},
                                      {"reuse", plan.settings.evaluations == Evaluations::Reuse},
                                      {"games", games}})) {
        journal->remove();
        return *error;
    }
    journal->plan_ = std::move(plan);
    return journal;
}

std::unique_ptr<ReviewJournal> ReviewJournal::open(const QString& path) {
    std::unique_ptr<ReviewJournal> journal(new ReviewJournal(path));
    if (!journal->lock_->tryLock() || !journal->file_.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return nullptr;
    const QJsonObject first = QJsonDocument::fromJson(journal->file_.readLine()).object();
    if (first["version"] != journalVersion)
        return nullptr;
    journal->plan_ = {first["file"].toString(),
                      {engineFromJson(first["engine"].toObject()),
                       static_cast<Effort>(std::max<qint64>(1, first["nodes"].toInteger())),
                       first["reuse"].toBool() ? Evaluations::Reuse : Evaluations::Search}};
    for (const auto& game : first["games"].toArray())
        journal->plan_.games.insert(digestIn(game));
    while (!journal->file_.atEnd())
        journal->apply(QJsonDocument::fromJson(journal->file_.readLine()).object());
    return journal;
}

std::optional<FileError> ReviewJournal::add(Digest identity, const Game& game,
                                            std::span<const PositionEval> evals) {
    QJsonArray texts;
    for (const PositionEval& eval : evals)
        texts << textOf(eval, game.variant());
    return append({{"game", hexOf(identity)}, {"evals", texts}});
}

std::optional<FileError> ReviewJournal::markWritten(const Reviews& reviews) {
    QJsonArray games;
    for (const auto& [game, evals] : reviews)
        games << hexOf(game);
    return append({{"written", games}});
}

std::optional<std::vector<PositionEval>> ReviewJournal::evalsOf(const Game& game, const QByteArray& stored) {
    const QJsonArray texts = QJsonDocument::fromJson(stored).array();
    const std::vector<NodeId> nodes = reviewedNodes(game);
    std::vector<PositionEval> evals;
    for (qsizetype ply = 0; const NodeId id : nodes) {
        auto eval = evalIn(texts.at(ply++).toString().toStdString(), game.position(id));
        if (!eval)
            return std::nullopt;
        evals.push_back(std::move(*eval));
    }
    return evals;
}

std::optional<FileError> ReviewJournal::append(const QJsonObject& entry) {
    apply(entry);

    // The line end comes first, so that an entry never joins one that was cut short.
    const QByteArray line =
        (file_.pos() > 0 ? "\n" : "") + QJsonDocument(entry).toJson(QJsonDocument::Compact);
    if (file_.write(line) == line.size() && file_.flush())
        return std::nullopt;
    return FileError{FileFault::CannotWrite, file_.fileName(), file_.errorString()};
}

void ReviewJournal::apply(const QJsonObject& entry) {
    if (entry.contains("evals"))
        unwritten_[digestIn(entry["game"])] =
            QJsonDocument(entry["evals"].toArray()).toJson(QJsonDocument::Compact);
    for (const auto& game : entry["written"].toArray()) {
        unwritten_.erase(digestIn(game));
        written_.insert(digestIn(game));
    }
}

} // namespace adoube
