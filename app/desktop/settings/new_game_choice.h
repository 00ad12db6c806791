#pragma once

#include "game/laws.h"
#include "game/odds.h"
#include "play/pairing.h"

#include "game/shatranj_starts.h"
#include <QCoreApplication>

namespace adoube {

class EngineRegistry;

/// Whom the user plays. With TwoComputers the user only watches, and the opposing engine has Black.
enum class Opponent : std::uint8_t { Computer, Person, TwoComputers };
/// The computer's playing strength. Beginner is 400 Elo, each level up to Master adds 200, and Full has no
/// limit.
enum class Level : std::uint8_t {
    Beginner,
    Learner,
    Novice,
    Improver,
    Casual,
    Keen,
    Club,
    StrongClub,
    Expert,
    Candidate,
    Master,
    Full
};
/// How fast two computers play. At Quick they move almost at once.
enum class Pace : std::uint8_t { Quick, Steady, Slow };

/// The colour that the user asks to play.
enum class SideChoice : std::uint8_t { White, Random, Black };
/// Which player gives the odds, or must mate under a condition. In a game between two people or two
/// computers, Myself means White and Opponent means Black.
enum class Giver : std::uint8_t { Opponent, Myself };

inline constexpr auto allLevels = firstValuesOf<Level, indexOf(Level::Full) + 1>();

/// The user's answers on the new-game page, and the functions that turn them into a game and its players. A
/// parameter named `mine` is the user's colour, as myColor() returns it.
struct NewGameChoice {
    Q_DECLARE_TR_FUNCTIONS(NewGameChoice)

public:
    Opponent opponent = Opponent::Computer;
    /// The name of the opposing engine. An unknown or empty name means the built-in engine.
    QString engine;
    Level level = Level::Casual;
    /// The built-in engine's style of play. Other engines ignore it.
    Style style = Style::Natural;
    SideChoice side = SideChoice::White;
    Variant variant = Variant::Standard;
    ShatranjStart shatranjStart = ShatranjStart::Usual;
    /// The handicap, or none for a game without odds.
    std::optional<OddsKind> odds;
    Giver giver = Giver::Opponent;
    /// The squares of the pieces that OddsKind::Custom removes. They are given as if White gave the odds, and
    /// are mirrored when Black does.
    Bitboard chosenPieces;
    /// A restriction on how the giver must mate, if there is one.
    std::optional<ConditionKind> condition;
    /// The square that the condition is about: where the piece that must mate starts, or where the king must
    /// be mated. It is mirrored like `chosenPieces`.
    Square conditionSquare = Square::G2;
    /// Whether a player who gives a rook as odds may still castle on that side.
    bool castlesWithoutRook = false;
    /// Whether the modern laws or the 19th-century club laws apply.
    LawCode code = LawCode::Modern;
    PromotionLaw promotion = PromotionLaw::AnyPiece;
    /// Whether to make a deliberate error in the starting position, for the player to find. This applies only
    /// under the club laws, and only in a game without a condition.
    bool wantsSetupError = false;
    /// The user's time control, as parseTimeControl() reads it with periods in minutes, such as "5+3". Empty
    /// means no clock.
    QString time;
    /// The opponent's time control. Empty means the same as `time`. It is ignored if `time` is empty.
    QString opponentsTime;
    /// The names of two people who play each other. An empty name is shown as the colour.
    ByColor<QString> names;
    /// Whether, between two people, the board turns so that the player to move is at the bottom.
    bool turnsBoard = false;
    /// Between two computers, White's engine and level, and the pace. No level means the same as Black's.
    QString whiteEngine;
    std::optional<Level> whiteLevel;
    Pace pace = Pace::Steady;
    /// Whether the coach stops the user after a blunder. It applies only against the computer.
    bool hasCoach = false;
    /// How long the computer takes over its moves against the user.
    Replies replies = Replies::HumanLike;

    /// Seeds the random colour, the Chess960 position and the setup error. It is not saved in the settings.
    std::uint32_t seed = 0;

    /// Whether exactly one player is human.
    bool hasOnePerson() const { return opponent == Opponent::Computer; }
    /// Whether one player has a handicap, which is either odds or a condition.
    bool hasGiver() const { return odds || condition; }
    /// Returns the rating of the chosen level, which is `fullStrengthElo` for Level::Full.
    Elo computersRating() const;
    /// Removes both the odds and the condition, and the colour that they imposed.
    void dropOdds();
    /// Returns the choice for an ordinary game against the computer, with this one's engine, level, colour
    /// and time.
    NewGameChoice ordinaryGame() const;
    Color giversColor(Color mine) const { return giver == Giver::Myself ? mine : opposite(mine); }
    /// Returns the colour that the user has by tradition at these odds, or `side` if there is no handicap.
    SideChoice customarySide() const;
    /// Returns the user's colour, using `seed` for SideChoice::Random. It is White unless exactly one player
    /// is human.
    Color myColor() const;
    /// Returns a game without moves that has the chosen start, odds and condition. `seed` picks a Chess960
    /// position, but a game with a handicap ignores `variant`.
    Game makeGame(Color mine) const;
    /// Returns `game`, which must have no moves, with the chosen code of laws and promotion law. Shatranj has
    /// neither.
    Game withLaws(Game game) const;
    /// Returns `game` with an error in its starting position, if one was asked for and can be made. Otherwise
    /// it returns `game` unchanged.
    Game withSetupError(Game game) const;
    /// Returns the two players and their time controls. An empty `myName` is shown as "You".
    Pairing makePairing(Color mine, const QString& myName, const EngineRegistry& engines) const;

    /// Returns the level's translated name.
    static QString nameOf(Level level);
    /// Returns the start's translated name.
    static QString nameOf(ShatranjStart start);

    /// Returns the level's rating, or none for Level::Full.
    static std::optional<Elo> strengthOf(Level level);
    /// Returns the level that is nearest to a rating. None, or `fullStrengthElo`, gives Level::Full.
    static Level levelOf(std::optional<Elo> strength);
    /// Returns the level's name and rating, such as "Casual (1200)".
    static QString labelOf(Level level);
    /// Returns a time control as players write it, so that bare minutes become "1+0".
    static QString labelOfTime(const QString& time);
};

} // namespace adoube
