#include "moves/notes_panel.h"

#include "document/edits.h"
#include "look/parts.h"
#include "pgn/comment_commands.h"
#include "pgn/glyphs.h"
#include "text/move_formatter.h"
#include "text/move_rows.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace adoube {

NotesPanel::NotesPanel(Document& document, const Settings& settings)
    : document_(document),
      settings_(settings),
      sides_(new QButtonGroup(this)),
      glyphs_(new QButtonGroup(this)),
      move_(makeLabel()),
      comment_(new QPlainTextEdit),
      truncationNote_(makeParagraph(tr("Only the beginning is shown. The rest is kept."), Look::Muted)) {
    sides_->addButton(makeChip(tr("Before")), indexOf(Side::Before));
    sides_->addButton(makeChip(tr("After")), indexOf(Side::After));
    sides_->button(indexOf(Side::After))->setChecked(true);
    move_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    move_->setMinimumWidth(1);
    comment_->setAccessibleName(tr("Comment"));
    comment_->setPlaceholderText(tr("Write a comment"));
    comment_->setTabChangesFocus(true);
    comment_->setUndoRedoEnabled(false);
    comment_->setMinimumHeight(5 * grid);
    comment_->installEventFilter(this);

    QHBoxLayout* top = makeRow(nullptr, grid / 2);
    top->addWidget(move_, 1);
    for (QAbstractButton* button : sides_->buttons())
        top->addWidget(button);
    top->addWidget(makeMoreGlyphs());
    QVBoxLayout* layout = makeColumn(this, grid);
    layout->addLayout(top);
    layout->addWidget(comment_, 1);
    layout->addWidget(truncationNote_);
    layout->addLayout(buildGlyphs());

    connect(sides_, &QButtonGroup::idClicked, this, &NotesPanel::refresh);
    connect(comment_, &QPlainTextEdit::textChanged, this, &NotesPanel::storeComment);
    connect(&settings, &Settings::notationChanged, this, &NotesPanel::refresh);
    connect(&document, &Document::cursorMoved, this, &NotesPanel::refresh);
    truncationNote_->hide();
}

void NotesPanel::beginComment(Side side) {
    sides_->button(indexOf(side))->setChecked(true);
    refresh();
    comment_->setFocus();
    comment_->moveCursor(QTextCursor::End);
}

bool NotesPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::eventFilter(watched, event);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Escape)
        emit finished();
    // The undo and redo keys are left to the window, whose undo history includes typing.
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

void NotesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

QLayout* NotesPanel::buildGlyphs() {
    const std::initializer_list<std::pair<Nag, QString>> offered{
        {Nag::Brilliant, tr("Brilliant move")},
        {Nag::Good, tr("Good move")},
        {Nag::Interesting, tr("Interesting move")},
        {Nag::Dubious, tr("Dubious move")},
        {Nag::Mistake, tr("Mistake")},
        {Nag::Blunder, tr("Blunder")},
        {Nag{18}, tr("White is winning")},
        {Nag{16}, tr("White is better")},
        {Nag{14}, tr("White is a little better")},
        {Nag{10}, tr("Equal")},
        {Nag{13}, tr("Unclear")},
        {Nag{15}, tr("Black is a little better")},
        {Nag{17}, tr("Black is better")},
        {Nag{19}, tr("Black is winning")},
    };
    glyphs_->setExclusive(false);
    QVBoxLayout* rows = makeColumn(nullptr, 0, grid / 2);
    QHBoxLayout* onMove = makeRow(nullptr, grid / 2);
    QHBoxLayout* onPosition = makeRow(nullptr, grid / 2);
    rows->addLayout(onMove);
    rows->addLayout(onPosition);
    for (const auto& [nag, meaning] : offered) {
        QPushButton* chip = makeChip(glyphText(nag));
        setLook(chip, Look::Glyph);
        chip->setToolTip(meaning);
        chip->setAccessibleName(meaning);
        chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        glyphs_->addButton(chip, indexOf(nag));
        (nag <= Nag::Dubious ? onMove : onPosition)->addWidget(chip, 1);
    }

    connect(glyphs_, &QButtonGroup::idClicked, this,
            [this](int id) { edits::toggleGlyph(document_, static_cast<Nag>(id)); });
    return rows;
}

QWidget* NotesPanel::makeMoreGlyphs() {
    QPushButton* more = makeChip("…");

    more->setCheckable(false);
    more->setAccessibleName(tr("More symbols"));
    more->setToolTip(more->accessibleName());

    connect(more, &QPushButton::clicked, this, [this, more] {
        // PGN numbers some glyphs once for White and once, next, for Black. They are given to the side that
        // has moved, or that suffers.
        const int mover = indexOf(opposite(document_.position().turn()));
        const std::initializer_list<std::pair<int, QString>> offered{
            {7, tr("The only move")},
            {146, tr("A novelty")},
            {140, tr("With the idea")},
            {141, tr("Aimed against")},
            {142, tr("Better is")},
            {143, tr("Worse is")},
            {23 - mover, tr("Zugzwang")},
            {26 + mover, tr("More space")},
            {32 + mover, tr("A lead in development")},
            {36 + mover, tr("With the initiative")},
            {40 + mover, tr("With an attack")},
            {44 + mover, tr("With compensation")},
            {132 + mover, tr("With counterplay")},
            {138 + mover, tr("Time trouble")},
            {indexOf(diagramNag), tr("Print a diagram here")}};
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const auto& [number, meaning] : offered) {
            const auto nag = static_cast<Nag>(number);
            QAction* action = menu->addAction(meaning + '\t' + glyphText(nag), this,
                                              [this, nag] { edits::toggleGlyph(document_, nag); });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(document_.game().notes(document_.cursor()).nags, nag) > 0);
            action->setEnabled(document_.cursor() != NodeId::Root);
        }
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    return more;
}

NotesPanel::Side NotesPanel::side() const {
    return document_.cursor() == NodeId::Root ? Side::After : static_cast<Side>(sides_->checkedId());
}

void NotesPanel::storeComment() {
    const QScopedValueRollback guard(storing_, true);
    const std::string prose = (comment_->toPlainText() + hiddenTail_).toStdString();
    if (side() == Side::Before)
        edits::setCommentBefore(document_, prose);
    else
        edits::setCommentAfter(document_, prose);
}

void NotesPanel::refresh() {
    // Storing a comment tidies its text, and the tidied text must not replace what the user is typing.
    if (storing_ || !isVisible())
        return;
    const bool onMove = document_.cursor() != NodeId::Root;
    const Notes& notes = document_.game().notes(document_.cursor());
    setEnabled(document_.record().isPlayable());
    move_->setText(
        onMove ? MoveFormatter(document_.game(), settings_.notation()).numberedMove(document_.cursor())
               : tr("Introduction"));
    for (QAbstractButton* button : sides_->buttons())
        button->setEnabled(onMove);
    for (QAbstractButton* button : glyphs_->buttons()) {
        button->setEnabled(onMove);
        button->setChecked(std::ranges::count(notes.nags, static_cast<Nag>(glyphs_->id(button))) > 0);
    }
    const QString prose =
        QString::fromStdString(proseOf(side() == Side::Before ? notes.before : notes.after));
    const QString shown = truncatedComment(prose);
    hiddenTail_ = prose.mid(shown.size());
    truncationNote_->setVisible(!hiddenTail_.isEmpty());
    if (shown != comment_->toPlainText()) {
        const QSignalBlocker quiet(comment_);
        comment_->setPlainText(shown);
    }
}

} // namespace adoube
