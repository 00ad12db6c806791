#pragma once

#include "engines/engine.h"
#include "uci/greeting.h"
#include "uci/option_values.h"

#include <memory>

namespace adoube {

class SearchThread;

/// Adoube's own engine, on a thread that starts with the first search.
class BuiltInEngine : public Engine {
    Q_OBJECT

public:
    /// A seed makes the choices that are drawn by lot repeatable.
    explicit BuiltInEngine(std::optional<std::uint32_t> seed = std::nullopt, QObject* parent = nullptr);
    ~BuiltInEngine() override;

    QString name() const override;
    RequestId search(const SearchRequest& request) override;
    void cancel() override;
    void newGame() override;

    /// Its options, declared as an outside engine would.
    static uci::Greeting greeting();
    void setOptions(uci::OptionValues chosen) { chosenOptions_ = std::move(chosen); }

private:
    /// Runs `report` on this object's thread, unless the request has been abandoned by then.
    template <typename Report>
    void post(RequestId id, Report report);

    uci::OptionValues chosenOptions_;
    std::uint32_t requestCount_ = 0;
    std::optional<RequestId> present_;
    std::unique_ptr<SearchThread> thread_;
};

} // namespace adoube
