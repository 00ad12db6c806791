#include "drawing/piece_names.h"

#include <QCoreApplication>

namespace adoube {

// Whole phrases are translated, because in many languages the colour agrees with the gender of the piece.
QString nameOf(Piece piece, Ruleset ruleset) {
    static constexpr ByColor<const char*> firzans{
        {QT_TRANSLATE_NOOP("PieceNames", "white firzan"), QT_TRANSLATE_NOOP("PieceNames", "black firzan")}};
    static constexpr ByColor<const char*> elephants{{QT_TRANSLATE_NOOP("PieceNames", "white elephant"),
                                                     QT_TRANSLATE_NOOP("PieceNames", "black elephant")}};
    if (isShatranjPiece(piece.role, ruleset))
        return QCoreApplication::translate("PieceNames",
                                           (piece.role == Role::Queen ? firzans : elephants)[piece.color]);
    static constexpr ByRole<const char*> white{{
        QT_TRANSLATE_NOOP("PieceNames", "white pawn"),
        QT_TRANSLATE_NOOP("PieceNames", "white knight"),
        QT_TRANSLATE_NOOP("PieceNames", "white bishop"),
        QT_TRANSLATE_NOOP("PieceNames", "white rook"),
        QT_TRANSLATE_NOOP("PieceNames", "white queen"),
        QT_TRANSLATE_NOOP("PieceNames", "white king"),
    }};
    static constexpr ByRole<const char*> black{{
        QT_TRANSLATE_NOOP("PieceNames", "black pawn"),
        QT_TRANSLATE_NOOP("PieceNames", "black knight"),
        QT_TRANSLATE_NOOP("PieceNames", "black bishop"),
        QT_TRANSLATE_NOOP("PieceNames", "black rook"),
        QT_TRANSLATE_NOOP("PieceNames", "black queen"),
        QT_TRANSLATE_NOOP("PieceNames", "black king"),
    }};
    return QCoreApplication::translate("PieceNames",
                                       (piece.color == Color::White ? white : black)[piece.role]);
}

QString localLetterOf(Role piece) {
    const int place = indexOf(Role::King) - indexOf(piece);
    return QCoreApplication::translate("Notation", "K Q R B N").section(' ', place, place);
}

QString nameOf(Role role, Ruleset ruleset) {
    if (isShatranjPiece(role, ruleset))
        return role == Role::Queen ? QCoreApplication::translate("PieceNames", "firzan")
                                   : QCoreApplication::translate("PieceNames", "elephant");
    static constexpr ByRole<const char*> names{{
        QT_TRANSLATE_NOOP("PieceNames", "pawn"),
        QT_TRANSLATE_NOOP("PieceNames", "knight"),
        QT_TRANSLATE_NOOP("PieceNames", "bishop"),
        QT_TRANSLATE_NOOP("PieceNames", "rook"),
        QT_TRANSLATE_NOOP("PieceNames", "queen"),
        QT_TRANSLATE_NOOP("PieceNames", "king"),
    }};
    return QCoreApplication::translate("PieceNames", names[role]);
}

} // namespace adoube
