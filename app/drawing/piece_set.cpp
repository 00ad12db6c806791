#include "drawing/piece_set.h"

#include "notation/letters.h"

#include <QCache>
#include <QDir>
#include <QPainter>
#include <QSvgRenderer>
#include <QThreadStorage>

namespace adoube {
namespace {

/// The cache holds several sizes of each piece. The limit stops it from growing while a window is resized.
constexpr int cachedPixels = 2'000'000;

QStringList fileNamesOf(Piece piece) {
    constexpr ByRole<const char*> roles{{"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"}};
    const QString color = piece.color == Color::White ? "White" : "Black";
    return {color.left(1) + letterOf(piece.role) + ".svg", color + roles[piece.role] + ".svg"};
}

} // namespace

struct PieceSet::Drawings {
    ByColor<ByRole<std::unique_ptr<QSvgRenderer>>> renderers;
    ByColor<ByRole<std::unique_ptr<QSvgRenderer>>> shatranjRenderers;
    QCache<QString, QPixmap> pixmaps{cachedPixels};

    QSvgRenderer& rendererOf(Piece piece, Ruleset ruleset) {
        if (!isShatranjPiece(piece.role, ruleset))
            return *renderers[piece.color][piece.role];
        std::unique_ptr<QSvgRenderer>& renderer = shatranjRenderers[piece.color][piece.role];
        if (!renderer)
            renderer =
                std::make_unique<QSvgRenderer>(QString(":/pieces/%1%2.svg")
                                                   .arg(piece.color == Color::White ? "w" : "b",
                                                        piece.role == Role::Queen ? "Firzan" : "Elephant"));
        return *renderer;
    }

    bool read(const QDir& folder) {
        for (const Color color : allColors) {
            for (const Role role : allRoles) {
                // QDir's name filters ignore case.
                const QStringList found = folder.entryList(fileNamesOf({color, role}), QDir::Files);
                if (found.isEmpty())
                    return false;
                auto renderer = std::make_unique<QSvgRenderer>(folder.filePath(found.first()));
                if (!renderer->isValid() || renderer->viewBoxF().isEmpty())
                    return false;
                renderers[color][role] = std::move(renderer);
            }
        }
        return true;
    }
};

PieceSet::PieceSet() {
    // The sets of one thread share the drawings, because parsing them takes longer than drawing them.
    static QThreadStorage<std::weak_ptr<Drawings>> storage;
    std::weak_ptr<Drawings>& shared = storage.localData();
    drawings_ = shared.lock();
    if (drawings_)
        return;
    shared = drawings_ = std::make_shared<Drawings>();
    if (!drawings_->read(QDir(":/pieces")))
        qFatal("The program was linked without its pieces.");
}

PieceSet::PieceSet(std::shared_ptr<Drawings> drawings) : drawings_(std::move(drawings)) {}

std::optional<PieceSet> PieceSet::load(const QString& folder) {
    auto drawings = std::make_shared<Drawings>();
    if (folder.isEmpty() || !drawings->read(QDir(folder)))
        return std::nullopt;
    return PieceSet(std::move(drawings));
}

PieceSet PieceSet::loadOrDefault(const QString& folder) {
    const std::optional<PieceSet> loaded = load(folder);
    return loaded ? *loaded : PieceSet();
}

QPixmap PieceSet::pixmap(Piece piece, int logicalSize, qreal devicePixelRatio, Ruleset ruleset) const {
    const int side = qRound(logicalSize * devicePixelRatio);
    if (side <= 0)
        return {};
    const QString key = QString::asprintf("%d %d %d %d %g", indexOf(ruleset), indexOf(piece.color),
                                          indexOf(piece.role), side, devicePixelRatio);
    if (const QPixmap* cached = drawings_->pixmaps.object(key))
        return *cached;

    QPixmap sprite(side, side);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    paint(painter, piece, sprite.rect(), ruleset);
    painter.end();
    sprite.setDevicePixelRatio(devicePixelRatio);
    drawings_->pixmaps.insert(key, new QPixmap(sprite), qsizetype{side} * side);
    return sprite;
}

void PieceSet::paint(QPainter& painter, Piece piece, const QRectF& rect, Ruleset ruleset) const {
    QSvgRenderer& renderer = drawings_->rendererOf(piece, ruleset);
    QRectF fitted({}, renderer.viewBoxF().size().scaled(rect.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(rect.center());
    renderer.render(&painter, fitted);
}

} // namespace adoube
