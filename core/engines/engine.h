#pragma once

#include "search/request.h"

#include <QObject>
#include <QString>

namespace adoube {

enum class RequestId : std::uint32_t {};

enum class EngineFault : std::uint8_t {
    CannotStart,
    Silent,
    Exited,
    IllegalMove,
    UnsupportedPosition, ///< over-full, or Chess960 for an engine without it
};

/// Something that searches positions. No call blocks, and no signal is emitted from within a call.
class Engine : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual QString name() const = 0;

    /// Abandons any earlier request. The side to move must have a legal move.
    virtual RequestId search(const SearchRequest& request) = 0;
    /// Abandons the present request: nothing more is emitted for it.
    virtual void cancel() = 0;
    /// Forgets what earlier searches learnt.
    virtual void newGame() = 0;

signals:
    void lineFound(adoube::RequestId id, const adoube::SearchLine& line);
    /// A request that is not abandoned ends in exactly one of these two. The move is legal.
    void moveChosen(adoube::RequestId id, adoube::Move move);
    /// The engine stays usable: the next request starts it afresh.
    void failed(adoube::RequestId id, adoube::EngineFault fault);
};

} // namespace adoube
