#pragma once

#include "engines/engine.h"
#include "uci/handshake.h"
#include "uci/option_values.h"

#include <memory>

namespace adoube {

class SearchThread;

/// Adoube's own engine behind the Engine interface. It owns a search thread, which starts with the first
/// search. Its signals are emitted on the thread that this object lives in.
class BuiltInEngine : public Engine {
    Q_OBJECT

public:
    /// With a seed, the engine's random choices are the same in every run.
    explicit BuiltInEngine(std::optional<std::uint32_t> seed = std::nullopt, QObject* parent = nullptr);
    ~BuiltInEngine() override;

    QString name() const override;
    RequestId search(const SearchRequest& request) override;
    void cancel() override;
    void newGame() override;

    /// Returns the name and the user's options of the built-in engine, in the form that an external engine
    /// declares them.
    static uci::Handshake handshake();
    /// Sets the user's option values, which apply from the next search.
    void setOptions(uci::OptionValues chosen) { chosenOptions_ = std::move(chosen); }

private:
    /// Runs `report` on this object's thread, unless the request has been abandoned by then.
    template <typename Report>
    void post(RequestId id, Report report);

    uci::OptionValues chosenOptions_;
    std::uint32_t requestCount_ = 0;
    std::optional<RequestId> currentRequest_;
    std::unique_ptr<SearchThread> thread_;
};

} // namespace adoube
