#pragma once

#include "document/document.h"
#include "settings/settings.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPlainTextEdit;

namespace adoube {

/// Edits the comments and glyphs of the move at the cursor.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Before, After };

    NotesPanel(Document& document, const Settings& settings);

    void beginComment(Side side);

signals:
    /// The keyboard should go back to the board.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildGlyphs();
    Side side() const;
    void storeComment();
    void refresh();

    Document& document_;
    const Settings& settings_;
    QButtonGroup* sides_;
    QButtonGroup* glyphs_;
    QLabel* move_;
    QPlainTextEdit* comment_;
    QLabel* cutShort_;
    QString unshown_; ///< the end of a very long comment
    bool storing_ = false;
};

} // namespace adoube
