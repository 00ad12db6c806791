#include "workspace/batch_reviews.h"

#include "storage/merged_saving.h"

#include <QDir>
#include <QUuid>

namespace adoube {

void BatchReviews::restore() {
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"*.reviewing"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (auto journal = ReviewJournal::open(file.filePath()))
            adopt(std::move(journal));
    }
}

void BatchReviews::start(const QString& path, const GameSequence& games, const ReviewSettings& settings) {
    const auto plan = [=] {
        const std::vector<Digest> identities = identitiesOf(games);
        return ReviewJournal::Plan{path, settings, {identities.begin(), identities.end()}};
    };
    inBackground(services_.pool, this, plan, [this](ReviewJournal::Plan planned) {
        QDir().mkpath(folder_);
        auto journal = ReviewJournal::create(
            folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".reviewing", std::move(planned));
        if (journal)
            adopt(std::move(*journal))->resume();
        else
            emit failed(journal.error());
    });
}

BatchReview* BatchReviews::adopt(std::unique_ptr<ReviewJournal> journal) {
    auto* batch = new BatchReview(std::move(journal), services_);
    batch->setParent(this);
    connect(batch, &BatchReview::changed, this, [batch] {
        if (batch->state() == BatchReview::State::Ended)
            batch->deleteLater();
    });
    emit added(batch);
    return batch;
}

} // namespace adoube
