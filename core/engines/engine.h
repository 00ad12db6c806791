#pragma once

#include "search/request.h"
#include "uci/engine_fault.h"

#include <QObject>
#include <QString>

namespace adoube {

enum class RequestId : std::uint32_t {};

/// Who said a line of the dialogue with an outside engine.
enum class Voice : std::uint8_t { Ours, Output, Errors };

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
    /// An outside engine has finished loading, and has begun its first search.
    void started();
    /// For the log. This one may come from within a call.
    void talked(adoube::Voice voice, const QByteArray& line);
};

} // namespace adoube
