#pragma once

#include "game/laws.h"
#include "game/odds.h"
#include "play/pairing.h"

#include <QCoreApplication>

namespace adoube {

/// Between two computers, the built-in engine has White.
enum class Opponent : std::uint8_t { Computer, Person, TwoComputers };
/// Two hundred points apart.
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
enum class SideChoice : std::uint8_t { White, Random, Black };
/// Where no one person is "I", it is White.
enum class Giver : std::uint8_t { Opponent, Myself };

inline constexpr auto allLevels = firstValuesOf<Level, indexOf(Level::Full) + 1>();

/// What the new-game dialog asks.
struct NewGameChoice {
    Q_DECLARE_TR_FUNCTIONS(NewGameChoice)

public:
    Opponent opponent = Opponent::Computer;
    QString engine; ///< by name; the built-in one if there is no such
    Level level = Level::Casual;
    Style style = Style::Natural;
    SideChoice side = SideChoice::White;
    Variant variant = Variant::Standard;
    std::optional<OddsKind> odds;
    Giver giver = Giver::Opponent;
    /// These squares are as if White gave the odds, and are mirrored for Black.
    Bitboard chosenPieces;
    std::optional<ConditionKind> condition;
    Square conditionSquare = Square::G2;
    bool castlesWithoutRook = false;
    LawCode code = LawCode::Modern;
    PromotionLaw promotion = PromotionLaw::AnyPiece;
    bool setsWrongly = false; ///< under the club laws, for the player to find
    /// As parseTimeControl() reads minutes; empty for no clock.
    QString time;
    /// Empty if it is the same.
    QString opponentsTime;
    /// Decides a random colour, a Chess960 start and a slip. It is not stored.
    std::uint32_t seed = 0;

    bool hasOnePerson() const { return opponent == Opponent::Computer; }
    bool hasGiver() const { return odds || condition; }
    void dropOdds();
    Color giversColor(Color mine) const { return giver == Giver::Myself ? mine : opposite(mine); }
    /// The side that custom gives me at these odds.
    SideChoice customarySide() const;
    /// Draws lots if need be.
    Color myColor() const;
    /// A Chess960 start is drawn by lot.
    Game makeGame(Color mine) const;
    /// Adds the laws to an empty game.
    Game underLaws(Game game) const;
    /// The game with a slip in its start, if one was asked for and can be made.
    Game asSetOut(Game game) const;
    Pairing makePairing(Color mine, const QString& myName, const EngineSpec& theirEngine) const;

    static QString nameOf(Level level);
    /// None for full strength.
    static std::optional<Elo> strengthOf(Level level);
};

} // namespace adoube
