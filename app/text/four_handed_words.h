#pragma once

#include "chaturanga/record.h"

#include <QCoreApplication>
#include <QStringList>

namespace adoube {

/// These functions describe four-handed chaturanga in translated plain text.
class FourHandedWords {
    Q_DECLARE_TR_FUNCTIONS(FourHandedWords)

public:
    static QString gameName();
    static QString army(chaturanga::Army army);
    static QString team(chaturanga::Team team);
    static QString kind(chaturanga::Kind kind);

    /// Returns a name such as "Red's boat".
    static QString piece(chaturanga::Piece piece);

    /// Returns "Person", or the name of the computer's strength.
    static QString seat(std::optional<chaturanga::Strength> seat);

    /// Says what a throw allows, such as "3: the horse".
    static QString thrown(chaturanga::Throw thrown);

    /// Says how that kind of piece moves.
    static QString movementRule(chaturanga::Kind kind);

    /// Says why the piece on `from`, which must be occupied, may not go to `to`.
    static QString refusal(const chaturanga::Position& position, std::optional<chaturanga::Throw> thrown,
                           Square from, Square to);

    /// Describes a turn in one sentence, such as "Red's horse from h2 to f3."
    static QString turn(const chaturanga::Position& before, const chaturanga::Turn& turn);

    /// Explains each rule that the turn brought into play, such as a triumph or a frozen army.
    static QStringList consequences(const chaturanga::Position& before, const chaturanga::Turn& turn);

    /// Lists where each army's pieces stand.
    static QString position(const chaturanga::Position& position);

    /// Returns "Draw", or a phrase such as "Red and Yellow win".
    static QString result(const chaturanga::Outcome& outcome);
    static QString reason(chaturanga::EndReason reason);

    static QString describe(const chaturanga::PositionError& error);

    /// The sentence begins with the line and the column.
    static QString describe(const chaturanga::RecordError& error);

private:
    static QString describe(chaturanga::SetupError error);
    static QString cause(const chaturanga::RecordError& error);
    static QString captureOfKing(const chaturanga::Position& after, chaturanga::Move move,
                                 chaturanga::Army victim);
};

} // namespace adoube
