#pragma once

#include "rules/piece.h"

#include <QList>
#include <QPixmap>
#include <QString>

#include <memory>
#include <optional>

namespace adoube {

/// The SVG pictures of the twelve chess pieces. Copies share the pictures and their pixmap cache, and so do
/// all built-in sets made on one thread. So a set must stay on the thread that made it. The firzan and the
/// elephant of shatranj always have the built-in pictures.
///
/// The built-in pictures hide an outline with stroke-opacity="0". With stroke="none", Qt 6.11 would draw it
/// in black when it writes an SVG diagram.
class PieceSet {
public:
    /// Loads the built-in set.
    PieceSet();

    /// Loads twelve SVG files that are named as in Lichess (wK.svg) or XBoard (WhiteKing.svg), in upper or
    /// lower case. Returns nothing if any of them is missing or invalid.
    static std::optional<PieceSet> load(const QString& folder);
    /// Like load(), but returns the built-in set if `folder` is empty or holds no complete set.
    static PieceSet loadOrDefault(const QString& folder);

    /// Returns a cached square picture that is `logicalSize` times `devicePixelRatio` pixels wide.
    QPixmap pixmap(Piece piece, int logicalSize, qreal devicePixelRatio,
                   Ruleset ruleset = Ruleset::Chess) const;
    /// Paints the piece as vector graphics, centred in `rect` and as large as fits.
    void paint(QPainter& painter, Piece piece, const QRectF& rect, Ruleset ruleset = Ruleset::Chess) const;

private:
    struct Drawings;

    explicit PieceSet(std::shared_ptr<Drawings> drawings);

    std::shared_ptr<Drawings> drawings_;
};

/// A piece set that came with another chess program. `name` is for the user, and `folder` for
/// PieceSet::load().
struct InstalledPieceSet {
    QString name;
    QString folder;
};

/// Finds the sets of XBoard, PyChess and GNOME Chess that are complete and that Qt draws properly. It loads
/// and draws every set to find out, so call it on a background thread.
QList<InstalledPieceSet> installedPieceSets();

} // namespace adoube
