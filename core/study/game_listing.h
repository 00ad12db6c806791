#pragma once

#include "document/document.h"
#include "jobs/restartable_job.h"
#include "library/ordering.h"
#include "library/query.h"

namespace adoube {

enum class Scope : std::uint8_t { AllGames, Duplicates };

/// Keeps the list of a document's games as it is filtered and sorted. The work is done in the background, and
/// meanwhile the rows stay as they were.
class GameListing : public QObject {
    Q_OBJECT

public:
    GameListing(Document& document, QThreadPool& pool);

    const Query& query() const { return query_; }
    void setQuery(const Query& query);
    Scope scope() const { return scope_; }
    void setScope(Scope scope);
    /// Duplicates stay with their best annotated copies, whatever the order.
    SortOrder order() const { return order_; }
    void setOrder(SortOrder order);
    /// Lists every game again.
    void clear();
    bool isFiltered() const { return query_ != Query() || scope_ != Scope::AllGames; }
    bool isBusy() const { return work_.isRunning(); }

    std::size_t rowCount() const { return shown_.rows ? shown_.rows->size() : shown_.catalogue.size(); }
    Hit hitAt(std::size_t row) const {
        return shown_.rows ? (*shown_.rows)[row] : Hit{static_cast<std::uint32_t>(row)};
    }
    IndexedGame gameAt(std::size_t row) const { return shown_.catalogue[hitAt(row).game]; }
    std::vector<std::size_t> listedGames() const;
    std::optional<std::size_t> rowOf(std::size_t game) const;
    /// The row so many places from that of the game on the board. If that is not listed, the first row.
    std::optional<std::size_t> neighbour(int places) const;
    /// In the scope of duplicates, the copies whose every note is in one that stays.
    const std::vector<std::size_t>& spareCopies() const { return shown_.copies; }
    /// How many copies must stay beside the best annotated ones.
    std::size_t copiesWithOwnNotes() const { return shown_.copiesWithOwnNotes; }

signals:
    void queryChanged();
    /// The rows are about to be others, and then are.
    void rowsChanging();
    void rowsChanged();
    /// The rows are the same, but what they say may not be.
    void rowsRefreshed();

private:
    struct Rows {
        CollectionIndex catalogue;
        std::optional<Hits> rows; ///< none for every game, in the file's order
        std::vector<std::size_t> copies;
        std::size_t copiesWithOwnNotes = 0;
        std::shared_ptr<const Ordering> ordering;
    };

    struct Found {
        std::size_t game = 0;
        std::optional<std::size_t> row;
    };

    void relist();
    void show(Rows rows);

    Document& document_;
    Query query_;
    Scope scope_ = Scope::AllGames;
    SortOrder order_;
    std::shared_ptr<const Ordering> ordering_; ///< of the present games and order, once it is known
    Rows shown_;
    mutable std::optional<Found> lastFound_;
    RestartableJob work_;
};

} // namespace adoube
