#include "panels/play/result_card.h"

#include "learning/drills.h"
#include "look/icons.h"
#include "look/parts.h"
#include "scenes/pictures.h"
#include "settings/new_game_choice.h"
#include "text/game_labels.h"
#include "text/odds_names.h"

#include <QGraphicsDropShadowEffect>

namespace adoube {

ResultCard::ResultCard(Workspace& workspace, const Actions& actions, const Settings& settings,
                       QWidget* parent)
    : QFrame(parent),
      actions_(actions),
      settings_(settings),
      kings_(new QLabel),
      headline_(makeHeading({}, 2.1)),
      reason_(makeParagraph()),
      ladderNews_(makeParagraph({}, Look::Accent)),
      review_(makeButton(actions[Command::Review]->iconText(), Look::Primary)),
      rematch_(makeButton({})),
      next_(makeButton({})) {
    setObjectName("resultCard");
    headline_->setObjectName("headline");
    reason_->setObjectName("reason");
    ladderNews_->setObjectName("ladderNews");
    next_->setObjectName("nextStep");
    // A click on the card must not move a piece that is under it.
    setAttribute(Qt::WA_NoMousePropagation);
    auto* shadow = new QGraphicsDropShadowEffect(this);
    shadow->setBlurRadius(6 * grid);
    shadow->setOffset(0, grid);
    shadow->setColor(QColor(0, 0, 0, 140));
    setGraphicsEffect(shadow);
    auto* dismiss = new QAction(lineIcon("close", QPalette::PlaceholderText), tr("Show the board"), this);
    dismiss->setToolTip(tr("Show the board (Esc)"));
    review_->setToolTip(actions[Command::Review]->toolTip());
    rematch_->setToolTip(actions[Command::Rematch]->toolTip());

    QHBoxLayout* top = makeRow();
    top->setSpacing(3 * grid / 2);
    top->addWidget(kings_);
    top->addWidget(headline_, 1);
    top->addWidget(makeToolButton(dismiss), 0, Qt::AlignTop);
    QHBoxLayout* buttons = makeRow();
    buttons->addWidget(review_, 1);
    buttons->addWidget(rematch_, 1);
    QVBoxLayout* column = makeColumn(this, 2 * grid);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(top);
    column->addWidget(reason_);
    column->addWidget(ladderNews_);
    column->addSpacing(grid / 2);
    column->addLayout(buttons);
    column->addWidget(next_);
    hide();

    const auto take = [this](Command command) {
        hide();
        actions_[command]->trigger();
    };
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    connect(review_, &QPushButton::clicked, this, [take] { take(Command::Review); });
    connect(rematch_, &QPushButton::clicked, this, [take] { take(Command::Rematch); });
    connect(next_, &QPushButton::clicked, this, [this, take] { take(nextCommand_); });
    connect(&workspace.document(), &Document::cursorMoved, this, [this, &workspace] {
        // A review that comes by itself edits the game, and leaves the cursor at its end.
        const LiveGame* played = workspace.playedGame();
        if (played == nullptr || !played->outcome() ||
            workspace.document().position() != played->game().position(played->game().endOfLine()))
            hide();
    });
    connect(&workspace, &Workspace::playStarted, this, [this, &workspace] {
        connect(workspace.playedGame(), &LiveGame::finished, this,
                [this, &workspace] { showResult(*workspace.playActivity()); });
    });
}

void ResultCard::showResult(PlayActivity& activity) {
    const LiveGame& game = activity.liveGame();
    const auto& ladder = activity.ladderResult();
    headline_->setText(headlineOf(game));
    std::vector<Piece> kings;
    for (const Color color : allColors) {
        if (game.outcome()->result != winFor(opposite(color)))
            kings.push_back({color, Role::King});
    }
    const Picture picture = Pictures(settings_.preferences().board).pieces(kings);
    kings_->setPixmap(
        roundedPixmap(picture, {qRound(6 * grid * picture.aspect), 6 * grid}, devicePixelRatioF()));
    reason_->setText(reasonOf(game));
    ladderNews_->setText(ladder ? ladderNews(*ladder) : QString());
    ladderNews_->setVisible(ladder.has_value());
    review_->setEnabled(game.game().next(NodeId::Root).has_value());

    rematch_->setText(drillOf(game.game()) ? tr("Try again") : actions_[Command::Rematch]->iconText());

    nextCommand_ = Command::NextChallenge;
    if (ladder) {
        next_->setText(tr("Next ladder game"));
    } else if (const auto challenge = activity.suggestedChallenge()) {
        next_->setText(labelOf(*challenge, game));
    } else {
        const Command another = game.remote() != nullptr ? Command::PlayOnline : Command::NewGame;
        nextCommand_ = drillOf(game.game()) ? Command::Learn : another;
        next_->setText(drillOf(game.game()) ? tr("More practice") : actions_[Command::NewGame]->iconText());
    }
    next_->setToolTip(actions_[nextCommand_]->toolTip());
    setAccessibleName(headline_->text());
    show();
    emit appeared(
        QString("%1. %2 %3").arg(headline_->text(), reason_->text(), ladderNews_->text()).trimmed());
}

QString ResultCard::headlineOf(const LiveGame& game) {
    const Result result = game.outcome()->result;
    if (result == Result::Unfinished)
        return tr("No result");
    if (result == Result::Draw)
        return drillOf(game.game()) ? tr("No mate") : tr("Draw");
    const Color winner = result == Result::WhiteWins ? Color::White : Color::Black;
    if (const auto user = game.pairing().soleHuman())
        return user == winner ? tr("You won") : tr("You lost");
    //: %1 is a player's name.
    return tr("%1 won").arg(GameLabels::player(game.game().tags(), winner));
}

QString ResultCard::reasonOf(const LiveGame& game) {
    const auto [result, reason] = *game.outcome();
    const auto user = game.pairing().soleHuman();
    if (!user || result == Result::Draw || game.remote() != nullptr)
        return GameLabels::outcome(*game.outcome(), game.game().start().ruleset());
    const bool hasWon = scoreFor(*user, result) == GameScore::Win;
    if (reason == EndReason::Resignation)
        return hasWon ? tr("The computer resigned.") : tr("You resigned.");
    if (reason == EndReason::FlagFall)
        return hasWon ? tr("The computer ran out of time.") : tr("You ran out of time.");
    return GameLabels::outcome(*game.outcome(), game.game().start().ruleset());
}

QString ResultCard::ladderNews(const LadderResult& result) {
    if (!result.next)
        return tr("This game does not count on the ladder.");
    const auto [rung, opponent, placementGame] = *result.next;
    const QString name = NewGameChoice::labelOf(NewGameChoice::levelOf(opponent));
    if (opponent != result.played.opponent)
        return (opponent > result.played.opponent ? tr("A stronger opponent takes over: %1.")
                                                  : tr("An easier opponent takes over: %1."))
            .arg(name);
    if (rung == result.played.rung)
        return tr("You stay on this rung.");
    return (rung > result.played.rung ? tr("You climb to: %1.") : tr("You go down to: %1."))
        .arg(titleOf(rung));
}

QString ResultCard::labelOf(const Challenge& next, const LiveGame& played) {
    const Color user = *played.pairing().soleHuman();
    const bool hasWon = scoreFor(user, played.game().result()) == GameScore::Win;
    if (next.strength != played.pairing().players[opposite(user)].strength)
        return hasWon ? tr("Play a stronger opponent") : tr("Play an easier opponent");
    if (!next.odds)
        return tr("Play without odds");
    if (!played.arbiter().odds())
        return next.isGiving ? tr("Give the computer odds") : tr("Take odds from the computer");
    return hasWon == next.isGiving ? tr("Play at larger odds") : tr("Play at smaller odds");
}

} // namespace adoube
