#include "scenes/four_handed_scenes.h"

#include "text/four_handed_words.h"

#include "rules/attacks.h"
#include <QCache>
#include <QFile>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace adoube {
namespace {

/// This class only provides a translation context.
class FourHandedLabels {
    Q_DECLARE_TR_FUNCTIONS(FourHandedLabels)
};

chaturanga::Piece fourHandedPieceOf(BoardPiece piece) {
    return {static_cast<chaturanga::Army>(piece.army), static_cast<chaturanga::Kind>(piece.kind)};
}

/// Black has the black chess pieces. The other armies have the white ones, with their own colour put in.
QByteArray svgOf(chaturanga::Piece piece) {
    constexpr chaturanga::ByKind<const char*> names{{"P", "Boat", "N", "Elephant", "K"}};
    QFile file(QString(":/pieces/%1%2.svg")
                   .arg(piece.army == chaturanga::Army::Black ? "b" : "w", names[piece.kind]));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The program was linked without its pieces.");
    const QColor color = colorOf(piece.army);
    const QByteArray shade = color.darker(124).name().toLatin1();
    return file.readAll()
        .replace("#fffaee", color.name().toLatin1())
        .replace("#ddd2bd", shade)
        .replace("#d3c5ab", shade);
}

QPixmap drawFourHandedPiece(chaturanga::Piece piece, int size) {
    QPixmap pixmap(size, size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(svgOf(piece)).render(&painter);
    const qreal side = 0.3 * size;
    paintEmblem(painter, piece.army, {(size - side) / 2, 0.66 * size, side, side});
    return pixmap;
}

void addLabels(std::vector<SquareLabel>& labels, const chaturanga::Position& before, chaturanga::Move move,
               const chaturanga::Position& now) {
    const chaturanga::Position after = before.after(move);
    const auto add = [&](Square square, const QString& text) {
        if (now.board().pieceAt(square) == after.board().pieceAt(square))
            labels.push_back({square, text});
    };
    if (before.triumphOf(move).any())
        add(move.to, FourHandedLabels::tr("triumph"));
    if (after.setup().isMounted != before.setup().isMounted)
        add(move.to, FourHandedLabels::tr("throne"));
    if (move.exchange == chaturanga::Exchange::No)
        return;
    const Bitboard staying = (before.board().pieces(chaturanga::Kind::King) & ~Bitboard(move.from)) | move.to;
    for (const Square king : after.board().pieces(chaturanga::Kind::King) & ~staying)
        add(king, FourHandedLabels::tr("freed"));
}

} // namespace

QColor colorOf(chaturanga::Army army) {
    return chaturanga::ByArmy<QRgb>{{0xe2574c, 0x4da463, 0xf8d84a, 0x282320}}[army];
}

void paintEmblem(QPainter& painter, chaturanga::Army army, const QRectF& rect) {
    QPainterPath shape;
    switch (army) {
    case chaturanga::Army::Red: shape.addEllipse(QPointF(0.5, 0.5), 0.38, 0.38); break;
    case chaturanga::Army::Green:
        shape.addPolygon(QPolygonF({{0.5, 0.04}, {0.98, 0.88}, {0.02, 0.88}}));
        break;
    case chaturanga::Army::Yellow:
        shape.addPolygon(QPolygonF({{0.5, 0.02}, {0.98, 0.5}, {0.5, 0.98}, {0.02, 0.5}}));
        break;
    case chaturanga::Army::Black: shape.addRect(0.15, 0.15, 0.7, 0.7); break;
    }
    shape.closeSubpath();
    shape = QTransform::fromScale(rect.width(), rect.height()).map(shape).translated(rect.topLeft());
    const QColor light(0xfffaee);
    const QColor dark(0x171310);
    const bool isLight = teamOf(army) == chaturanga::Team::RedAndYellow;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, isLight ? light : dark);
    painter.strokePath(
        shape, QPen(isLight ? dark : light, 0.1 * rect.width(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

PieceTraits fourHandedPieceTraits() {
    const auto loadPictures = [](const QString& /*folder*/) -> PiecePixmaps {
        constexpr int cachedPixels = 2'000'000;
        return [cache = std::make_shared<QCache<int, QPixmap>>(cachedPixels)](BoardPiece piece, int size) {
            const int key = (size * 4 + indexOf(piece.army)) * 8 + indexOf(piece.kind);
            if (const QPixmap* cached = cache->object(key))
                return *cached;
            QPixmap drawn = drawFourHandedPiece(fourHandedPieceOf(piece), size);
            cache->insert(key, new QPixmap(drawn), qsizetype{size} * size);
            return drawn;
        };
    };
    const auto kindName = [](PieceKind kind) {
        return FourHandedWords::kind(static_cast<chaturanga::Kind>(kind));
    };
    return {.loadPictures = loadPictures,
            .name = [](BoardPiece piece) { return FourHandedWords::piece(fourHandedPieceOf(piece)); },
            .kindName = kindName,
            .promotionKeys = [kindName](PieceKind kind) { return kindName(kind).left(1).toUpper(); },
            .isPromotion =
                [](BoardPiece shown, Square from, Square to) {
                    const chaturanga::Piece piece = fourHandedPieceOf(shown);
                    return piece.kind == chaturanga::Kind::Pawn &&
                           edgeOf(partnerOf(piece.army)).contains(to) && kingAttacks(from).contains(to);
                }};
}

BoardScene sceneOf(const chaturanga::Position& position) {
    BoardScene scene{.pattern = SquarePattern::Plain};
    for (const Square square : position.board().occupied()) {
        const chaturanga::Piece piece = *position.board().pieceAt(square);
        scene.pieces.set(square, {static_cast<Army>(piece.army), static_cast<PieceKind>(piece.kind)});
    }
    for (const chaturanga::Army army : chaturanga::allArmies) {
        scene.thrones.push_back({throneOf(army), colorOf(army).darker(115)});
        if (position.stateOf(army) == chaturanga::ArmyState::Frozen)
            scene.frozen |= position.board().pieces(army);
    }
    return scene;
}

BoardScene sceneOf(const chaturanga::Game& game, std::size_t turns) {
    const chaturanga::Position& position = game.positionAt(turns);
    BoardScene scene = sceneOf(position);
    for (std::size_t index = turns - std::min(turns, chaturanga::allArmies.size()); index < turns; ++index) {
        if (const auto move = game.mainLine.turns[index].turn.move) {
            scene.lastMove = Bitboard(move->from) | move->to;
            addLabels(scene.labels, game.positionAt(index), *move, position);
        }
    }
    const Bitboard attackedKing = position.board().pieces(position.turn(), chaturanga::Kind::King) &
                                  position.attackedBy(opposite(teamOf(position.turn())));
    if (attackedKing.any() && !position.outcome())
        scene.check = attackedKing.first();
    return scene;
}

MoveOptions optionsFor(const std::vector<chaturanga::Move>& moves) {
    MoveOptions options{.promotionKinds = {static_cast<PieceKind>(chaturanga::Kind::Elephant),
                                           static_cast<PieceKind>(chaturanga::Kind::Horse)}};
    for (const chaturanga::Move move : moves) {
        options.destinations[move.from] |= move.to;
        const auto isOtherChoice = [move](chaturanga::Move other) {
            return other.from == move.from && other.to == move.to && other.promotion != move.promotion;
        };
        if (std::ranges::any_of(moves, isOtherChoice))
            options.promotingPawns |= move.from;
    }
    return options;
}

std::vector<chaturanga::Move> movesMeantBy(const BoardMove& entered, std::vector<chaturanga::Move> moves) {
    std::erase_if(moves, [&](chaturanga::Move move) {
        return move.from != entered.from || move.to != entered.to ||
               (entered.promotion && move.promotion != static_cast<chaturanga::Kind>(*entered.promotion));
    });
    return moves;
}

} // namespace adoube
