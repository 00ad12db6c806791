#include "commands/play_commands.h"

#include "game/shatranj_starts.h"
#include "game/wrong_start.h"
#include "learning/ladder.h"
#include "places/ladder_page.h"
#include "places/new_game_page.h"
#include "rules/chess960.h"
#include "text/exercise_names.h"
#include "text/game_labels.h"

namespace adoube {

PlayCommands::PlayCommands(const CommandContext& context) : Commands(context) {
    using enum Command;
    bindToWindow(NewGame, [this] {
        NewGameChoice choice = this->context().settings.newGameChoice();
        choice.dropOdds();
        ask(choice, std::nullopt);
    });
    bindToWindow(PlayComputer, [this] { playComputer(); });
    bindToWindow(PlayFriend, [this] {
        NewGameChoice choice = this->context().settings.newGameChoice();
        choice.dropOdds();
        choice.opponent = Opponent::Person;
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
    bindToWindow(PlayShatranj, [this] {
        NewGameChoice choice = this->context().settings.newGameChoice().ordinaryGame();
        choice.variant = Variant::Shatranj;
        ask(choice, std::nullopt);
    });
    bindToWindow(WatchComputers, [this] {
        NewGameChoice choice = this->context().settings.newGameChoice();
        choice.dropOdds();
        choice.opponent = Opponent::TwoComputers;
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
    bind(
        NextChallenge, [this] { playNextChallenge(); },
        [this] {
            const PlayActivity* played = workspace().playActivity();
            return played != nullptr && (played->ladderResult() || played->suggestedChallenge());
        });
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
        [=] { return liveGame() && !liveGame()->remote(); });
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
    bind(ClaimSetupError, [this] { claimSetupError(); }, isInForce);
}

void PlayCommands::claimSetupError() {
    const auto right = withCorrectStart(document().game());
    QString ruling = tr("The board was set up correctly.");
    if (right && canStillCorrectStart(document().game())) {
        ruling = agreedOdds(*right) ? tr("The pieces given as odds were left on the board. This was noticed "
                                         "within four moves, so the game starts again.")
                                    : tr("The pieces were on the wrong squares. This was noticed within four "
                                         "moves, so the game starts again.");
        workspace().restartGame(*right);
    } else if (right) {
        ruling =
            tr("There was a mistake in the setup, but each side has made four moves, so the game goes on.");
    }
    notices().post({.text = ruling, .topic = Notice::Topic::Law});
}

void PlayCommands::showLadder() {
    auto* ladder = new LadderPage(placeServices());
    connect(ladder, &LadderPage::stepChosen, this, &PlayCommands::playLadder);
    context().tabs.openPage(ladder);
}

void PlayCommands::playLadder(const LadderStep& step) {
    start(ladderGame(step), pairingOf({.level = NewGameChoice::levelOf(step.opponent)}, usersColorAt(step)));
}

void PlayCommands::playNextChallenge() {
    const PlayActivity& played = *workspace().playActivity();
    if (const auto& ladder = played.ladderResult()) {
        playLadder(ladder->next.value_or(ladder->played));
        return;
    }
    const Challenge next = *played.suggestedChallenge();
    Pairing pairing = workspace().playedGame()->pairing();
    const Color before = *pairing.soleHuman();
    NewGameChoice choice{.level = NewGameChoice::levelOf(next.strength),
                         .style = pairing.players[opposite(before)].style,
                         .side = before == Color::White ? SideChoice::White : SideChoice::Black,
                         .variant = document().game().variant(),
                         .odds = next.odds,
                         .giver = next.isGiving ? Giver::Myself : Giver::Opponent,
                         .code = lawsOf(document().game()).code,
                         .promotion = lawsOf(document().game()).promotion,
                         .seed = static_cast<std::uint32_t>(context().random())};
    choice.side = choice.customarySide();
    const Color mine = choice.myColor();
    pairing.players = pairingOf(choice, mine).players;
    if (pairing.clocks && mine != before)
        std::ranges::reverse(*pairing.clocks);
    // "Play the computer" goes on from the new level.
    if (NewGameChoice stored = context().settings.newGameChoice();
        context().engines.named(stored.engine).isBuiltIn()) {
        stored.level = choice.level;
        context().settings.setNewGameChoice(stored);
    }
    start(choice.withLaws(choice.makeGame(mine)), pairing);
}

void PlayCommands::playComputer(std::optional<Move> firstMove) {
    NewGameChoice choice = context().settings.newGameChoice().ordinaryGame();
    choice.seed = static_cast<std::uint32_t>(context().random());
    start(Game(), pairingOf(choice, firstMove ? Color::White : choice.myColor()));
    if (firstMove)
        workspace().activity().enterMove(*firstMove);
}

void PlayCommands::startDrill(Drill drill) {
    Game game = drillGame(drill, context().random);
    game.tags().set("Event", ExerciseNames::titleOf(drill).toStdString());
    start(std::move(game), pairingOf({.level = Level::Full}, Color::White));
    notices().post({.text = ExerciseNames::methodOf(drill)});
}

void PlayCommands::playFrom(const Game& start, Level level) {
    this->start(start, pairingOf({.level = level}, start.start().turn()));
}

void PlayCommands::startAtOdds(OddsKind kind) {
    NewGameChoice choice{.level = context().settings.newGameChoice().level,
                         .odds = kind,
                         .giver = Giver::Opponent,
                         .seed = static_cast<std::uint32_t>(context().random())};
    choice.side = choice.customarySide();
    const Color mine = choice.myColor();
    start(choice.makeGame(mine), pairingOf(choice, mine));
}

void PlayCommands::askToPlayFrom(const Game& start) {
    NewGameChoice choice = context().settings.newGameChoice();
    choice.dropOdds();
    choice.side = start.start().turn() == Color::White ? SideChoice::White : SideChoice::Black;
    ask(choice, start);
}

void PlayCommands::askToPlay(GameStart start) {
    ask(context().settings.newGameChoice(), std::nullopt).chooseStart(start);
}

NewGamePage& PlayCommands::ask(NewGameChoice choice, const std::optional<Game>& givenStart) {
    choice.seed = static_cast<std::uint32_t>(context().random());
    auto* form = new NewGamePage(placeServices(), choice, givenStart);
    connect(form, &NewGamePage::gameChosen, this, &PlayCommands::start);
    GamePage* finished = !givenStart && showsUntouchedFinishedGame() ? &page() : nullptr;
    context().tabs.openPage(form);
    if (finished)
        context().tabs.removePage(*finished);
    return *form;
}

Pairing PlayCommands::pairingOf(const NewGameChoice& choice, Color mine) const {
    return choice.makePairing(mine, context().settings.preferences().playerName, context().engines);
}

bool PlayCommands::showsUntouchedFinishedGame() const {
    return hasGamePage() && workspace().playedGame() != nullptr && workspace().liveGame() == nullptr &&
           !document().canUndo() && !document().isModified() && workspace().path().isEmpty() &&
           !workspace().isSaving() && !workspace().reviewJob().isRunning();
}

void PlayCommands::start(Game game, const Pairing& pairing) {
    GamePage& target = showsUntouchedFinishedGame() ? page() : context().tabs.freeGamePage();
    target.workspace().startGame(std::move(game), pairing);
    target.setFocus();
}

void PlayCommands::playFromHere() {
    const Game& game = document().game();
    askToPlayFrom(document().cursor() == NodeId::Root ? freshCopyOf(game)
                                                      : Game(document().position(), game.variant()));
}

void PlayCommands::rematch() {
    if (RemotePlayer* opponent = workspace().playedGame()->remote()) {
        emit onlineRematchWanted(opponent);
        return;
    }
    Pairing pairing = workspace().playedGame()->pairing();
    const bool hadSetupError =
        workspace().playedGame()->isUnderClubLaws() && withCorrectStart(document().game());
    Game game = freshCopyOf(hadSetupError ? *withCorrectStart(document().game()) : document().game());
    // The players swap colours in a game without odds from a normal start. Games at odds and from set-up
    // positions are replayed with the same colours.
    const bool level =
        !Arbiter(game).giver() && (game.start() == Position() || shatranjStartOf(game.start()) ||
                                   isChess960Start(game.start().board()));
    if (level) {
        std::ranges::reverse(pairing.players);
        if (pairing.clocks)
            std::ranges::reverse(*pairing.clocks);
        // A person who gave no name is shown as "White" or "Black", which must follow the new colour.
        for (const Color color : allColors) {
            if (QString& name = pairing.players[color].name; name == GameLabels::color(opposite(color)))
                name = GameLabels::color(color);
        }
    }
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
