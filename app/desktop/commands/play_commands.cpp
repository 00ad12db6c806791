#include "commands/play_commands.h"

#include "game/wrong_start.h"
#include "panels/play/ladder_dialog.h"
#include "panels/play/new_game_dialog.h"
#include "rules/chess960.h"

namespace adoube {

PlayCommands::PlayCommands(const CommandContext& context) : Commands(context) {
    using enum Command;
    bindToWindow(NewGame, [this] {
        NewGameChoice choice = this->context().settings.newGameChoice();
        choice.dropOdds();
        ask(choice, std::nullopt);
    });
    bindToWindow(PlayAtOdds, [this] {
        NewGameChoice choice = this->context().settings.newGameChoice();
        choice.variant = Variant::Standard;
        if (!choice.hasGiver()) {
            choice.odds = OddsKind::PawnAndMove;
            choice.side = choice.customarySide();
        }
        ask(choice, std::nullopt);
    });
    bind(
        PlayFromHere, [this] { playFromHere(); },
        [this] {
            return document().record().isPlayable() && !automaticOutcome(History(document().position()));
        });
    bind(
        Rematch, [this] { rematch(); },
        [this] { return workspace().playedGame() && workspace().playedGame()->outcome(); });
    bindToWindow(Ladder, [this] { showLadder(); });
    bindInGameCommands();
    bindClubLaws();
}

void PlayCommands::bindInGameCommands() {
    using enum Command;
    const auto liveGame = [this] { return workspace().liveGame(); };
    bind(TakeBack, [=] { liveGame()->takeBack(); }, [=] { return liveGame() && liveGame()->canTakeBack(); });
    bind(
        Hint, [this] { workspace().playActivity()->requestHint(); },
        [=] { return liveGame() && liveGame()->awaitsHuman(); });
    bind(
        OfferDraw, [=] { liveGame()->offerDraw(); },
        [=] { return liveGame() && liveGame()->canOfferDraw(); });
    bind(
        ClaimDraw, [=] { liveGame()->claimDraw(); },
        [=] { return liveGame() && liveGame()->canClaimDraw(); });
    bind(Resign, [this] { confirmResignation(); }, [=] { return liveGame() && liveGame()->actingHuman(); });
    bind(
        Pause, [=] { liveGame()->setPaused(!liveGame()->isPaused()); },
        [=] { return liveGame() != nullptr; });
    checkWhile(Pause, [=] { return liveGame() && liveGame()->isPaused(); });
}

void PlayCommands::bindClubLaws() {
    using enum Command;
    const auto liveGame = [this] { return workspace().liveGame(); };
    const auto isInForce = [=] { return liveGame() && liveGame()->isUnderClubLaws(); };
    bind(
        Jadoube, [=] { liveGame()->sayJadoube(); }, [=] { return isInForce() && liveGame()->awaitsHuman(); });
    checkWhile(Jadoube, [=] { return liveGame() && liveGame()->isAdjusting(); });
    bind(
        DemandMate, [=] { liveGame()->demandMate(); },
        [=] { return liveGame() && liveGame()->canDemandMate(); });
    bind(PointOutSetting, [this] { claimSetupError(); }, isInForce);
}

void PlayCommands::claimSetupError() {
    const auto right = withCorrectStart(document().game());
    QString ruling = tr("The board was set as the players agreed.");
    if (right && canStillCorrectStart(document().game())) {
        ruling = agreedOdds(*right) ? tr("The odds were left on the board. As that was found before four "
                                         "moves each, the game begins again.")
                                    : tr("The men were wrongly placed. As that was found before four moves "
                                         "each, the game begins again.");
        workspace().restartGame(*right);
    } else if (right) {
        ruling = tr("The board was wrongly set, but each side has made four moves, so the game goes on.");
    }
    notices().post({.text = ruling, .topic = Notice::Topic::Law});
}

void PlayCommands::showLadder() {
    auto* dialog = showDialog(new LadderDialog(context().progress.career(), &context().window));
    connect(dialog, &QDialog::accepted, this, [this] {
        const Game game = ladderGame(nextRung(context().progress.career()));
        const auto odds = recogniseOdds(game);
        start(game, NewGameChoice{.level = Level::Full}.makePairing(
                        odds ? odds->receiver() : Color::White, context().settings.preferences().playerName,
                        context().engines.named({})));
    });
}

void PlayCommands::startAtOdds(OddsKind kind) {
    NewGameChoice choice{.level = context().settings.newGameChoice().level,
                         .odds = kind,
                         .giver = Giver::Opponent,
                         .seed = static_cast<std::uint32_t>(context().random())};
    choice.side = choice.customarySide();
    const Color mine = choice.myColor();
    start(choice.makeGame(mine),
          choice.makePairing(mine, context().settings.preferences().playerName, context().engines.named({})));
}

void PlayCommands::askToPlayFrom(const Game& start) {
    NewGameChoice choice = context().settings.newGameChoice();
    choice.dropOdds();
    choice.side = start.start().turn() == Color::White ? SideChoice::White : SideChoice::Black;
    ask(choice, start);
}

void PlayCommands::ask(NewGameChoice choice, const std::optional<Game>& givenStart) {
    choice.seed = static_cast<std::uint32_t>(context().random());
    auto* dialog = showDialog(new NewGameDialog(
        choice, givenStart, context().settings.preferences().board, context().engines,
        estimatedRating(context().progress.career()).value_or(Elo{1200}), &context().window));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        context().settings.setNewGameChoice(dialog->choice());
        const Color mine = dialog->choice().myColor();
        start(dialog->choice().withSetupError(dialog->game(mine)),
              dialog->choice().makePairing(mine, context().settings.preferences().playerName,
                                           context().engines.named(dialog->choice().engine)));
    });
}

void PlayCommands::start(Game game, const Pairing& pairing) {
    // A finished game is in "My games" already, so its tab can be used again unless it has been worked on.
    const bool reusable = hasGamePage() && workspace().playedGame() != nullptr &&
                          workspace().liveGame() == nullptr && !document().canUndo() &&
                          !document().isModified() && workspace().path().isEmpty() &&
                          !workspace().isSaving() && !workspace().reviewJob().isRunning();
    if (LiveGame* left = hasGamePage() ? workspace().liveGame() : nullptr; left && left->clock())
        left->setPaused(true);
    GamePage& target = reusable ? page() : context().tabs.freeGamePage();
    target.workspace().startGame(std::move(game), pairing);
    target.setFocus();
}

void PlayCommands::playFromHere() {
    Game fresh(document().position());
    if (document().cursor() == NodeId::Root)
        fresh = freshCopyOf(document().game());
    else if (document().game().variant() == Variant::Chess960)
        fresh.tags().set("Variant", "Chess960");
    askToPlayFrom(fresh);
}

void PlayCommands::rematch() {
    Pairing pairing = workspace().playedGame()->pairing();
    const bool hadSetupError =
        workspace().playedGame()->isUnderClubLaws() && withCorrectStart(document().game());
    Game game = freshCopyOf(hadSetupError ? *withCorrectStart(document().game()) : document().game());
    // The players swap colours in a game without odds from a normal start. Games at odds and from set-up
    // positions are replayed with the same colours.
    const bool level =
        !Arbiter(game).giver() && (game.start() == Position() || isChess960Start(game.start().board()));
    const bool twoPeople = pairing.players[Color::White].isHuman() && pairing.players[Color::Black].isHuman();
    if (level && !twoPeople)
        std::ranges::reverse(pairing.players);
    if (level && pairing.clocks)
        std::ranges::reverse(*pairing.clocks);
    start(std::move(game), pairing);
}

void PlayCommands::confirmResignation() {
    LiveGame* liveGame = workspace().liveGame();
    const Color loser = *liveGame->actingHuman();
    notices().post(
        {loser == Color::White ? tr("Resign the game for White?") : tr("Resign the game for Black?"),
         Notice::Tone::News,
         {{tr("Yes, resign"), [liveGame, loser] { liveGame->resign(loser); }}, {tr("Play on"), nullptr}},
         Notice::Topic::Resignation});
    notices().focusFirstStep();
}

} // namespace adoube
