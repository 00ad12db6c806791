#include "panels/editor/position_editor.h"

#include "board/board_view.h"
#include "drawing/chess_pieces.h"
#include "game/wrong_start.h"
#include "look/parts.h"
#include "notation/fen.h"
#include "notation/letters.h"
#include "panels/editor/piece_palette.h"
#include "text/game_labels.h"
#include "text/problems.h"

#include "drawing/scenes.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace adoube {

PositionEditor::PositionEditor(const PositionDraft& draft, BoardSide bottom, const BoardStyle& style,
                               QWidget* parent)
    : QDialog(parent),
      draft_(draft),
      top_(makeRow(nullptr, 2 * grid)),
      board_(new BoardView(chessPieceTraits())),
      palette_(new PiecePalette(style)),
      turns_(new QButtonGroup(this)),
      chess960_(new QCheckBox(tr("Chess&960"))),
      shatranj_(new QCheckBox(GameLabels::variant(Variant::Shatranj))),
      enPassant_(makeComboBox()),
      moveNumber_(new QSpinBox),
      fen_(new QLineEdit),
      status_(makeParagraph()),
      play_(makeButton(tr("&Play from here"))),
      analyse_(makeButton(tr("&Analyse"))) {
    setWindowTitle(tr("Set up a position"));
    board_->setBoardStyle(style);
    board_->setOrientation(bottom);
    board_->setInput(BoardInput::Edit);
    board_->setMinimumSize(48 * grid, 48 * grid);
    connectBoard();
    fen_->setObjectName("fen");
    connect(fen_, &QLineEdit::textEdited, this, &PositionEditor::readFen);
    QLabel* fenLabel = makeLabel(tr("&FEN"));
    fenLabel->setBuddy(fen_);

    QVBoxLayout* layout = makeColumn(this, 2 * grid, 3 * grid / 2);
    layout->addLayout(top_, 1);
    top_->addWidget(board_, 1);
    QVBoxLayout* side = makeColumn(nullptr, 0, 3 * grid / 2);
    top_->addLayout(side);
    side->addWidget(palette_);
    side->addLayout(buildForm());
    side->addStretch();
    side->addLayout(buildBoardButtons());
    QHBoxLayout* fenRow = makeRow();
    layout->addLayout(fenRow);
    fenRow->addWidget(fenLabel);
    fenRow->addWidget(fen_);
    layout->addLayout(buildDialogButtons());
    refresh();
    palette_->setFocus();

    // A taller main window gets a larger dialog. Width and height grow equally, since the board is square.
    const int growth = std::clamp(parent->height() - 80 * grid, 0, 20 * grid) / grid * grid;
    resize(minimumSizeHint() + QSize(growth, growth));
}

void PositionEditor::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    palette_->setDraggedSize(board_->squareRect(Square::A1).width());
}

QLayout* PositionEditor::buildForm() {
    QHBoxLayout* turns = makeRow(nullptr, grid / 2);
    for (const Color color : allColors) {
        QPushButton* chip = makeChip(GameLabels::color(color));
        chip->setAccessibleName(color == Color::White ? tr("White to move") : tr("Black to move"));
        turns_->addButton(chip, indexOf(color));
        turns->addWidget(chip, 1);
    }
    enPassant_->setObjectName("enPassant");
    moveNumber_->setObjectName("moveNumber");
    moveNumber_->setRange(1, 1'000'000);
    moveNumber_->setButtonSymbols(QAbstractSpinBox::NoButtons);

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(2 * grid);
    form->setVerticalSpacing(grid);
    form->addRow(tr("To move"), turns);
    form->addRow(tr("Castling"), buildCastling());
    form->addRow(tr("&En passant"), enPassant_);
    form->addRow(tr("Move &number"), moveNumber_);

    connect(turns_, &QButtonGroup::idClicked, this, [this](int id) {
        draft_.setTurn(static_cast<Color>(id));
        refresh();
    });
    connect(enPassant_, &QComboBox::activated, this, [this] {
        draft_.setEnPassant(parseSquare(enPassant_->currentData().toString().toStdString()));
        refresh();
    });
    connect(moveNumber_, &QSpinBox::valueChanged, this, [this](int number) {
        if (number == draft_.setup().moveNumber)
            return;
        draft_.setMoveNumber(number);
        refresh();
    });
    return form;
}

QLayout* PositionEditor::buildCastling() {
    castling_[Color::White] = {{new QCheckBox(tr("White O-O")), new QCheckBox(tr("O-O-O"))}};
    castling_[Color::Black] = {{new QCheckBox(tr("Black O-O")), new QCheckBox(tr("O-O-O"))}};
    castling_[Color::White][Wing::Queen]->setAccessibleName(tr("White O-O-O"));
    castling_[Color::Black][Wing::Queen]->setAccessibleName(tr("Black O-O-O"));
    auto* layout = new QGridLayout;
    layout->setContentsMargins(0, grid / 2, 0, grid / 2);
    layout->setSpacing(grid);
    for (const Color color : allColors) {
        for (const Wing wing : allWings) {
            layout->addWidget(castling_[color][wing], indexOf(color), indexOf(wing));
            connect(castling_[color][wing], &QCheckBox::clicked, this, [this, color, wing](bool allowed) {
                draft_.setCastlingRight(color, wing, allowed);
                refresh();
            });
        }
    }
    chess960_->setToolTip(tr("Lets a king castle from any square of its first rank."));
    layout->addWidget(chess960_, 2, 0);
    layout->addWidget(shatranj_, 2, 1);
    for (const auto& [box, variant] :
         {std::pair(chess960_, Variant::Chess960), {shatranj_, Variant::Shatranj}}) {
        connect(box, &QCheckBox::clicked, this, [this, chosen = variant](bool on) {
            draft_.setVariant(on ? chosen : Variant::Standard);
            refresh();
        });
    }
    return layout;
}

QLayout* PositionEditor::buildBoardButtons() {
    QHBoxLayout* row = makeRow();
    const auto add = [this, row](const QString& text, const auto& run) {
        QPushButton* button = makeButton(text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    const auto startFrom = [this](const Setup& setup) {
        draft_ = PositionDraft(setup, shatranj_->isChecked() ? Variant::Shatranj : Variant::Standard);
        refresh();
    };
    add(tr("&Standard start"), [=, this] { startFrom(Setup::standard(rulesetOf(draft_.variant()))); });
    add(tr("&Clear"), [=] { startFrom({}); });
    add(tr("F&lip"), [this] { board_->setOrientation(opposite(board_->orientation())); });
    return row;
}

void PositionEditor::offerOnly(const QString& text) {
    play_->hide();
    analyse_->setText(text);
}

void PositionEditor::showBeside(const QString& text) {
    auto* view = new QPlainTextEdit(text);
    view->setObjectName("textBeside");
    view->setAccessibleName(tr("The book's text"));
    view->setReadOnly(true);
    // The text gets what room the window has beside the dialog.
    const int room = std::clamp(parentWidget()->width() - width() - 4 * grid, 0, 44 * grid);
    view->setFixedWidth(room);
    top_->insertWidget(0, view);
    view->setVisible(room >= 20 * grid);
    if (!view->isHidden())
        resize(width() + room + top_->spacing(), height());
}

void PositionEditor::preferPlaying() {
    analyse_->setDefault(false);
    play_->setDefault(true);
}

QLayout* PositionEditor::buildDialogButtons() {
    QPushButton* cancel = makeButton(tr("Cancel"));
    analyse_->setDefault(true);
    status_->setObjectName("verdict");
    // The label always has room for two lines, so that the board does not move when the text changes.
    status_->setFixedHeight(2 * status_->fontMetrics().lineSpacing() + 2);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(play_, &QPushButton::clicked, this, [this] {
        accept();
        emit playChosen(*draft_.game());
    });
    connect(analyse_, &QPushButton::clicked, this, [this] {
        accept();
        emit analysisChosen(*draft_.game());
    });
    QHBoxLayout* row = makeRow();
    row->addWidget(status_, 1);
    row->addWidget(cancel);
    row->addWidget(play_);
    row->addWidget(analyse_);
    return row;
}

void PositionEditor::connectBoard() {
    connect(palette_, &PiecePalette::pieceDropped, this, &PositionEditor::dropPiece);
    connect(board_, &BoardView::squareClicked, this, &PositionEditor::pressSquare);
    connect(board_, &BoardView::squareCleared, this, [this](Square square) {
        draft_.place(square, std::nullopt);
        refresh();
    });
    connect(board_, &BoardView::moveRequested, this, [this](const BoardMove& move) {
        draft_.move(move.from, move.to);
        refresh();
    });
}

void PositionEditor::pressSquare(Square square) {
    const std::optional<Piece> piece = palette_->chosenPiece();
    if (!piece && !palette_->isErasing())
        return;
    // A click on a square that already holds the chosen piece removes it.
    draft_.place(square, piece == draft_.setup().board.pieceAt(square) ? std::nullopt : piece);
    refresh();
}

void PositionEditor::dropPiece(Piece piece, QPoint globalPoint) {
    const BoardGeometry squares{board_->boardRect(), board_->orientation()};
    if (const auto square = squares.squareUnder(board_->mapFromGlobal(globalPoint))) {
        draft_.place(*square, piece);
        refresh();
    }
}

void PositionEditor::readFen() {
    const Variant variant = draft_.variant();
    // A pasted FEN may be a Chess960 position although the box is not ticked, so standard chess is not
    // insisted on.
    const auto stated = variant != Variant::Standard ? std::optional(variant) : std::nullopt;
    if (const auto setup = parseSetup(fen_->text().toStdString(), stated)) {
        draft_ = PositionDraft(*setup, variant);
        showDraft();
    } else {
        showStatus(describe(FenError(setup.error())), false);
    }
}

void PositionEditor::refresh() {
    fen_->setText(QString::fromStdString(toFen(draft_.setup())));
    fen_->setCursorPosition(0);
    showDraft();
}

void PositionEditor::showDraft() {
    const Setup setup = draft_.setup();
    board_->setScene(sceneOf(setup.board), Transition::Jump);
    palette_->setRuleset(setup.board.ruleset());
    turns_->button(indexOf(setup.turn))->setChecked(true);
    for (const Color color : allColors) {
        for (const Wing wing : allWings) {
            castling_[color][wing]->setEnabled(draft_.isCastlingPossible(color, wing));
            castling_[color][wing]->setChecked(draft_.hasCastlingRight(color, wing));
        }
    }
    chess960_->setChecked(draft_.variant() == Variant::Chess960);
    shatranj_->setChecked(draft_.variant() == Variant::Shatranj);
    if (moveNumber_->value() != setup.moveNumber)
        moveNumber_->setValue(setup.moveNumber);
    showEnPassant();

    if (const auto game = draft_.game(); !game)
        showStatus(describe(game.error()), false);
    else if (const auto outcome = automaticOutcome(History(game->start())))
        showStatus(GameLabels::outcome(*outcome, setup.board.ruleset()), true);
    else if (draft_.variant() == Variant::Standard && queensOffTheirColour(setup.board).any())
        showStatus(tr("A queen is on the wrong colour: at the start White's is on a light square, and "
                      "Black's on a dark one."),
                   true);
    else
        showStatus(tr("Pick a piece and click squares, or drag it. A right click clears a square."), true);
}

void PositionEditor::showEnPassant() {
    const std::optional<Square> chosen = draft_.setup().enPassant;
    enPassant_->clear();
    enPassant_->addItem(tr("None"));
    for (const Square square : draft_.enPassantCandidates() | (chosen ? Bitboard(*chosen) : Bitboard())) {
        const QString name = QString::fromStdString(nameOf(square));
        enPassant_->addItem(name, name);
        if (square == chosen)
            enPassant_->setCurrentIndex(enPassant_->count() - 1);
    }
    enPassant_->setEnabled(enPassant_->count() > 1);
}

void PositionEditor::showStatus(const QString& text, bool isLegal) {
    status_->setText(text);
    setLook(status_, isLegal ? Look::Muted : Look::Problem);
    play_->setEnabled(isLegal);
    analyse_->setEnabled(isLegal);
}

} // namespace adoube
