#pragma once

#include "search/request.h"
#include "uci/engine_fault.h"

#include <QObject>
#include <QString>

namespace adoube {

/// Identifies one call of Engine::search() in the signals that answer it.
enum class RequestId : std::uint32_t {};

/// The standard stream of an external engine's process that a line passed through. Input is what Adoube sent
/// to the engine.
enum class EngineStream : std::uint8_t { Input, Output, Errors };

/// The asynchronous interface to a chess engine, built-in or external. An engine works on one request at a
/// time, and is used from one thread, which needs an event loop. No call blocks, and results are never
/// emitted from within a call.
class Engine : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual QString name() const = 0;

    /// Starts a search and abandons any earlier one. The side to move must have a legal move.
    virtual RequestId search(const SearchRequest& request) = 0;
    /// Abandons the current request. Nothing more is emitted for it.
    virtual void cancel() = 0;
    /// Makes the engine clear its hash table and histories before the next search.
    virtual void newGame() = 0;

signals:
    /// Reports a principal variation while the search runs. It replaces the earlier line with the same
    /// `place`.
    void lineFound(adoube::RequestId id, const adoube::SearchLine& line);
    /// Reports the engine's move, which is legal. A request that is not abandoned ends in exactly one
    /// moveChosen() or failed().
    void moveChosen(adoube::RequestId id, adoube::Move move);
    /// Reports that the request ended without a move. The engine stays usable: the next request restarts its
    /// process if necessary.
    void failed(adoube::RequestId id, adoube::EngineFault fault);
    /// Emitted when an external engine has finished loading and has begun its first search.
    void started();
    /// Reports each line to or from an external engine, for the log. Unlike the other signals, it may be
    /// emitted from within a call.
    void lineExchanged(adoube::EngineStream stream, const QByteArray& line);
};

} // namespace adoube
