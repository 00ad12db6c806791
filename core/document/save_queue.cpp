#include "document/save_queue.h"

namespace adoube {

void SaveQueue::add(Save save, Report done) {
    requests_.push_back({std::move(save), std::move(done)});
    startNext();
}

void SaveQueue::resume() {
    isHeld_ = false;
    startNext();
}

void SaveQueue::refuseWaiting(const FileError& error) {
    const auto firstWaiting = requests_.begin() + (isWriting_ ? 1 : 0);
    const std::vector<Request> refused(firstWaiting, requests_.end());
    requests_.erase(firstWaiting, requests_.end());
    for (const Request& request : refused)
        answer(request.done, error);
}

void SaveQueue::startNext() {
    if (isWriting_ || isHeld_ || requests_.empty())
        return;
    isWriting_ = true;
    const Save save = requests_.front().save;
    save([this](const std::optional<FileError>& error) {
        const Report done = std::move(requests_.front().done);
        requests_.pop_front();
        isWriting_ = false;
        answer(done, error);
        startNext();
    });
}

void SaveQueue::answer(const Report& done, const std::optional<FileError>& error) {
    done(error);
    if (error)
        emit failed();
    else
        emit succeeded();
}

} // namespace adoube
