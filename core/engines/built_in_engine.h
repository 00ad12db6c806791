#pragma once

#include "engines/engine.h"
#include "uci/greeting.h"

#include <map>
#include <memory>

namespace adoube {

class SearchThread;

/// Adoube's own engine, on a thread that starts with the first search.
class BuiltInEngine : public Engine {
    Q_OBJECT

public:
    explicit BuiltInEngine(QObject* parent = nullptr);
    ~BuiltInEngine() override;

    QString name() const override;
    RequestId search(const SearchRequest& request) override;
    void cancel() override;
    void newGame() override;

    /// Its options, declared as an outside engine would.
    static uci::Greeting greeting();
    void setOptions(std::map<std::string, std::string> chosen) { chosenOptions_ = std::move(chosen); }

private:
    /// Runs `report` on this object's thread, unless the request has been abandoned by then.
    template <typename Report>
    void post(RequestId id, Report report);

    std::map<std::string, std::string> chosenOptions_;
    std::uint32_t requestCount_ = 0;
    std::optional<RequestId> present_;
    std::unique_ptr<SearchThread> thread_;
};

} // namespace adoube
