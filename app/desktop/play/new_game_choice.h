#pragma once

#include "controllers/pairing.h"
#include "game/odds.h"

#include <QCoreApplication>

namespace adoube {

/// Between two computers, the built-in engine has White.
enum class Opponent : std::uint8_t { Computer, Person, TwoComputers };
enum class Level : std::uint8_t { Beginner, Novice, Casual, Club, Expert, Full };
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
    SideChoice side = SideChoice::White;
    Variant variant = Variant::Standard;
    std::optional<OddsKind> odds;
    Giver giver = Giver::Opponent;
    /// As parseTimeControl() reads minutes; empty for no clock.
    QString time;
    /// Empty if it is the same.
    QString opponentsTime;

    bool hasOnePerson() const { return opponent == Opponent::Computer; }
    /// The side that custom gives me at these odds.
    SideChoice customarySide() const;
    /// Draws lots if need be.
    Color myColor() const;
    /// A Chess960 start is drawn by lot.
    Game makeGame(Color mine) const;
    Pairing makePairing(Color mine, const QString& myName, const EngineSpec& theirEngine) const;

    static QString nameOf(Level level);
    /// None for full strength.
    static std::optional<Elo> strengthOf(Level level);
};

} // namespace adoube
