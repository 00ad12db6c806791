#pragma once

#include "library/exploration.h"
#include "study/game_listing.h"

#include <QPointer>

namespace adoube {

/// Follows the board of one document with what was played there in the games of another, or of the same.
class Explorer : public QObject {
    Q_OBJECT

public:
    struct Findings {
        GameSequence games; ///< those that were searched
        CollectionIndex catalogue;
        /// The board's, or the same at the odds that the filter asks for.
        Position position;
        Exploration exploration;
    };

    /// The librarian's filter holds for any source.
    Explorer(const Document& board, const GameListing& listing, QThreadPool& pool);

    /// Null to rest.
    void setSource(const Document* source);
    const Findings& findings() const { return findings_; }
    bool isBusy() const { return work_.isRunning(); }

signals:
    void found();

private:
    void refresh();

    const Document& board_;
    const GameListing& listing_;
    QPointer<const Document> source_;
    QMetaObject::Connection sourceWatch_;
    Findings findings_;
    RestartableJob work_;
};

} // namespace adoube
