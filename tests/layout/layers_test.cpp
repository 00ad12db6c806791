#include "support/files.h"
#include "support/test_runner.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace adoube::test {

class LayersTest : public QObject {
    Q_OBJECT

    struct Layer {
        QString folder;
        QString qt;
        QSet<QString> reach;
    };

    /// The table names only rows above, so it can hold no circle.
    static QMap<QString, Layer> documentedLayers() {
        const QRegularExpression row("^\\| `((?:core|app)/(\\w+))` \\|[^|]*\\| (\\w+) \\|([^|]*)\\|$",
                                     QRegularExpression::MultilineOption);
        QMap<QString, Layer> layers;
        for (const auto& match : row.globalMatch(QString(readFile(sourcePath("docs/architecture.md"))))) {
            Layer layer{match.captured(1), match.captured(3), {match.captured(2)}};
            for (const QString& below : match.captured(4).remove(' ').split(',', Qt::SkipEmptyParts))
                layer.reach += layers.value(below).reach;
            layers[match.captured(2)] = layer;
        }
        return layers;
    }

    static bool isAllowed(const QString& header, const Layer& layer, const QMap<QString, Layer>& layers) {
        if (header.startsWith('Q'))
            return layer.qt != "none";
        const QString name = header.section('/', 0, 0);
        const bool isOwn = QFileInfo::exists(sourcePath(layer.folder + '/' + header));
        return isOwn || !header.contains('/') ||
               (layer.reach.contains(name) &&
                QFileInfo::exists(sourcePath(layers[name].folder + "/../" + header)));
    }

private slots:
    void everyFolderIsInTheTable() {
        const QMap<QString, Layer> layers = documentedLayers();
        for (const QString top : {"core", "app"}) {
            for (const QString& name : QDir(sourcePath(top)).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                QCOMPARE(layers.value(name).folder, top + '/' + name);
        }
    }

    void includesRunOnlyAsTheTableSays() {
        const QMap<QString, Layer> layers = documentedLayers();
        const QRegularExpression include("^#include (?:\"(.*)\"|<(Q.*)>)",
                                         QRegularExpression::MultilineOption);
        int checked = 0;
        for (const Layer& layer : layers) {
            for (QDirIterator files(sourcePath(layer.folder), {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const auto& match : include.globalMatch(QString(readFile(files.next())))) {
                    const QString header = match.captured(1) + match.captured(2);
                    QVERIFY2(isAllowed(header, layer, layers),
                             qPrintable(files.filePath() + " includes " + header));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 1000);
        QVERIFY(!isAllowed("game/game.h", layers["search"], layers));
        QVERIFY(!isAllowed("QString", layers["library"], layers));
    }
};

ADOUBE_TEST(LayersTest)

} // namespace adoube::test

#include "layers_test.moc"
