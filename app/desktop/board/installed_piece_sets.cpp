#include "board/piece_set.h"

#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QSet>
#include <QStandardPaths>

#include <algorithm>

namespace adoube {
namespace {

struct PieceProvider {
    const char* program;
    const char* folder; ///< under a data folder; holds one folder for each set
};

constexpr std::array pieceProviders{
    PieceProvider{"XBoard", "games/xboard/themes"},
    PieceProvider{"XBoard", "xboard/themes"},
    PieceProvider{"PyChess", "pychess/pieces"},
    PieceProvider{"GNOME Chess", "gnome-chess/pieces"},
};

/// These are named as chess men, but show the men of other games.
bool isOfAnotherGame(const QString& setName) {
    return QStringList{"ada", "makruk", "shogi", "sittuyin", "xiangqi"}.contains(setName);
}

struct Likeness {
    qreal coverage = 0;  ///< of the square, 0 to 1
    qreal lightness = 0; ///< of what is covered, 0 to 1
};

Likeness likenessOf(const PieceSet& set, Piece piece) {
    constexpr int side = 32;
    const QImage image = set.pixmap(piece, side, 1).toImage();
    qreal covered = 0;
    qreal light = 0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const QColor color = image.pixelColor(x, y);
            covered += color.alphaF();
            light += color.alphaF() * color.lightnessF();
        }
    }
    return {covered / (side * side), covered > 0 ? light / covered : 0};
}

/// Qt skips the parts of SVG that it lacks, which leaves a man blank, a solid block, or the wrong colour.
bool drawsProperly(const PieceSet& set) {
    return std::ranges::all_of(allRoles, [&](Role role) {
        const Likeness white = likenessOf(set, {Color::White, role});
        const Likeness black = likenessOf(set, {Color::Black, role});
        return std::min(white.coverage, black.coverage) > 0.08 &&
               std::max(white.coverage, black.coverage) < 0.85 && white.lightness > black.lightness + 0.05;
    });
}

QString titleOfSet(const QString& program, QString setName) {
    if (setName == "default")
        return program;
    setName.replace('_', ' ');
    setName[0] = setName[0].toUpper();
    //: The name of a piece set, then the program that it comes with.
    return QCoreApplication::translate("PieceSet", "%1 (%2)").arg(setName, program);
}

} // namespace

QList<InstalledPieceSet> installedPieceSets() {
    QList<InstalledPieceSet> sets;
    QSet<QString> titles;
    for (const PieceProvider& provider : pieceProviders) {
        const QStringList roots = QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                            provider.folder, QStandardPaths::LocateDirectory);
        for (const QString& root : roots) {
            for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const QString title = titleOfSet(provider.program, folder.fileName());
                if (titles.contains(title) || isOfAnotherGame(folder.fileName()))
                    continue;
                if (const auto set = PieceSet::load(folder.filePath()); set && drawsProperly(*set)) {
                    titles.insert(title);
                    sets.append({title, folder.filePath()});
                }
            }
        }
    }
    return sets;
}

} // namespace adoube
