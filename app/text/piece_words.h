#pragma once

#include "motifs/line.h"

#include <QCoreApplication>
#include <QStringList>

namespace adoube {

/// These functions name pieces within translated sentences.
class PieceWords {
    Q_DECLARE_TR_FUNCTIONS(PieceWords)

public:
    explicit PieceWords(Ruleset ruleset) : ruleset_(ruleset) {}

    /// Both give words such as "the knight on f3". Some languages have another form for the object of a verb.
    QString subject(PlacedPiece piece) const;
    QString object(PlacedPiece piece) const;
    /// Joins several, as in "the king on e1 and the rook on a1".
    QString subjects(std::span<const PlacedPiece> pieces) const;
    QString objects(std::span<const PlacedPiece> pieces) const;
    /// Returns words such as "a knight" or "two pawns", as the object of a verb.
    QString some(Role role, int count = 1) const;
    /// Returns words such as "a rook for a pawn" or "the exchange".
    QString material(const MaterialChange& change) const;
    /// Writes a small number in words.
    static QString number(int count);

private:
    /// An index into the lists of names, in which the elephant and the firzan follow the king.
    qsizetype indexOfName(Role role) const;
    QString counted(const std::vector<Role>& roles) const;
    static QString joined(QStringList parts);

    Ruleset ruleset_;
};

} // namespace adoube
