#include "page/board_presenter.h"

#include "scenes/scenes.h"
#include "rules/legal_moves.h"
#include "text/law_words.h"
#include "text/teaching.h"

namespace adoube {

BoardPresenter::BoardPresenter(BoardView& board, Workspace& workspace)
    : board_(board), workspace_(workspace) {
    Document& document = workspace.document();
    connect(&document, &Document::gameSelected, this, [this] {
        board_.cancelInput();
        transition_ = Transition::Jump;
    });
    connect(&document, &Document::cursorMoved, this, &BoardPresenter::refresh);
    connect(&workspace, &Workspace::modeChanged, this, &BoardPresenter::refresh);
    connect(&workspace, &Workspace::playChanged, this, &BoardPresenter::refresh);
    // Queued, so that the move which has just been made is over before the next begins.
    connect(
        &workspace, &Workspace::playChanged, this,
        [this] {
            if (const auto premove = acceptsMoves() ? board_.takePremove() : std::nullopt;
                premove && workspace_.livePlay())
                enter(*premove);
        },
        Qt::QueuedConnection);
    connect(&board, &BoardView::moveRequested, this, &BoardPresenter::enter);
    connect(&board, &BoardView::moveRefused, this, &BoardPresenter::explain);
    connect(&board, &BoardView::pieceTouched, this, [this](Square square) {
        if (LiveGame* play = workspace_.livePlay())
            play->touch(square);
    });
    connect(&workspace, &Workspace::exerciseChanged, this, &BoardPresenter::refresh);
    connect(&workspace.analysis(), &Analysis::changed, this, [this] {
        if (workspace_.analysis().lines().empty())
            previewed_.clear();
        showScene();
    });
    connect(&board, &BoardView::shapesChanged, &workspace, &Workspace::enterShapes);
    connect(&board, &BoardView::stepRequested, &document, &Document::step);
    refresh();
}

QString BoardPresenter::objectionTo(Move move) const {
    const Document& document = workspace_.document();
    if (const MoveList allowed = allowedMoves(); std::ranges::find(allowed, move) != allowed.end())
        return {};
    QString ban = LawWords::ban(houseRulesAt(document.game(), document.cursor()), document.position(), move);
    if (!ban.isEmpty())
        return ban;
    if (document.arbiter().isFreeMove(document.game(), document.cursor()) &&
        !ownHalf(document.position().turn()).contains(move.to()))
        return tr("During the free moves, no man may go beyond the fourth rank.");
    const LiveGame* play = workspace_.livePlay();
    return play != nullptr && play->touched() ? LawWords::duty(*play->touched())
                                              : tr("No move can be made here.");
}

void BoardPresenter::preview(const std::vector<Move>& moves) {
    previewed_ = moves;
    showScene();
}

void BoardPresenter::light(Bitboard squares) {
    if (std::exchange(lit_, squares) != squares)
        showScene();
}

void BoardPresenter::showScene() {
    const Document& document = workspace_.document();
    BoardScene scene = sceneOf(document.game(), document.cursor());
    // The position of a game that cannot be played only stands in for it, and nothing is to be said about it.
    const bool isPlayable = document.record().isPlayable();
    if (isPlayable)
        scene.hints = hints();
    if (isPlayable && !previewed_.empty()) {
        Game line(document.position());
        for (const Move move : previewed_)
            line.add(line.endOfLine(), move);
        scene = sceneOf(line, line.endOfLine());
    }
    if (scene != board_.scene() || transition_ == Transition::Jump)
        board_.setScene(scene, std::exchange(transition_, Transition::Animate));
}

std::vector<Shape> BoardPresenter::hints() const {
    // A line that is worse than this is no alternative, and its arrow would mislead.
    constexpr double widestGap = 5;
    const auto arrowFor = [](Move move, ShapeColor color) {
        return Shape{move.from(), move.landing() == move.from() ? move.to() : move.landing(), color};
    };
    std::vector<Shape> shapes;
    if (const LiveGame* play = workspace_.livePlay();
        play != nullptr && play->hint() && !workspace_.document().nextMove())
        shapes.push_back(arrowFor(*play->hint(), ShapeColor::Green));
    const std::vector<SearchLine>& lines = workspace_.analysis().lines();
    for (const SearchLine& line : lines) {
        if (workspace_.analysis().showsThreat()) {
            shapes.push_back(arrowFor(line.moves[1], ShapeColor::Red));
            break;
        }
        if (std::abs(winPercent(line.score, Color::White) - winPercent(lines.front().score, Color::White)) <
            widestGap)
            shapes.push_back(
                arrowFor(line.moves[0], &line == &lines.front() ? ShapeColor::Green : ShapeColor::Blue));
    }
    for (const Square square : lit_)
        shapes.push_back({square, square, ShapeColor::Blue});
    return shapes;
}

void BoardPresenter::refresh() {
    const Document& document = workspace_.document();
    const LiveGame* play = workspace_.livePlay();
    const Exercise* exercise = workspace_.exercise();
    const bool atEnd = !document.nextMove();
    previewed_.clear();
    showScene();
    const bool editable = workspace_.mode() != Workspace::Mode::Loading && document.record().isPlayable();
    const bool isOpen = exercise ? atEnd && exercise->phase() == Exercise::Phase::Asking : editable;
    board_.setShapesEditable(editable);
    if (play ? atEnd && play->awaitsHuman() : isOpen)
        board_.setInput(BoardInput::Move, optionsFor(document.position(), allowedMoves()));
    else if (play != nullptr && atEnd && play->isUnderway() && play->pairing().soleHuman() &&
             !play->isUnderClubLaws())
        board_.setInput(BoardInput::Premove, premoveOptions(document.position()));
    else
        board_.setInput(BoardInput::None);
    if (!play && workspace_.play())
        board_.takePremove(); // the game is over
}

void BoardPresenter::explain(Square from, Square to) {
    const Position& position = workspace_.document().position();
    if (const auto why = whyIllegal(position, from, to)) {
        emit refused(Teaching::illegality(*why));
    } else if (const auto move = findMove(position, from, to)) {
        emit refused(objectionTo(*move));
    } else if (const auto promotion = findMove(position, from, to, Role::Queen)) {
        emit refused(objectionTo(*promotion));
    }
}

void BoardPresenter::enter(const BoardMove& move) {
    const auto found = findMove(workspace_.document().position(), move.from, move.to, move.promotion);
    if (!found)
        return;
    if (const QString objection = objectionTo(*found); objection.isEmpty())
        workspace_.enterMove(*found);
    else
        emit refused(objection);
}

MoveList BoardPresenter::allowedMoves() const {
    const Document& document = workspace_.document();
    if (const LiveGame* play = workspace_.livePlay(); play != nullptr && !document.nextMove())
        return play->allowedMoves();
    return document.arbiter().allowedMoves(document.game(), document.cursor());
}

} // namespace adoube
