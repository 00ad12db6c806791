#include "document/file_loader.h"

#include "jobs/background.h"

namespace adoube {

FileLoader::~FileLoader() {
    loading_.request_stop();
}

void FileLoader::load(const QString& path, std::size_t gameIndex,
                      const std::optional<TextEncoding>& encoding) {
    std::exchange(loading_, {}).request_stop();
    path_ = path;
    encoding_ = encoding;
    progress_.reset();
    const std::stop_token stop = loading_.get_token();
    const MainThreadPoster post(stop);
    const ReadOptions options{.encoding = encoding,
                              .stop = stop,
                              .cache = cache_,
                              .progress =
                                  [this, post](double share) {
                                      post([this, share] {
                                          progress_ = share;
                                          emit progressed();
                                      });
                                  },
                              .preview =
                                  [this, post, gameIndex](const GameFile& first) {
                                      post([this, first, gameIndex] { preview(first, gameIndex); });
                                  }};
    inBackground(
        pool_, this, [path, options] { return readGameFile(path, options); },
        [this, gameIndex, stop](Expected<GameFile, FileError> file) {
            if (!stop.stop_requested())
                finish(std::move(file), gameIndex);
        });
    enter(Phase::Waiting);
}

void FileLoader::cancel() {
    loading_.request_stop();
    const Phase was = phase_;
    if (was != Phase::Idle)
        enter(Phase::Idle);
    if (was == Phase::Previewing)
        emit cutShort();
}

void FileLoader::preview(GameFile first, std::size_t gameIndex) {
    if (gameIndex >= first.games.size())
        return;
    previewed_ = first.games.size();
    emit replacing();
    document_.open(std::move(first), gameIndex);
    enter(Phase::Previewing);
}

void FileLoader::finish(Expected<GameFile, FileError> file, std::size_t gameIndex) {
    loading_.request_stop(); // This drops any progress or preview that is still queued.
    if (!file) {
        enter(Phase::Idle);
        emit failed(file.error());
        return;
    }
    if (phase_ == Phase::Previewing && previewed_ <= file->games.size()) {
        document_.complete(std::move(*file), previewed_);
    } else {
        emit replacing();
        document_.open(std::move(*file), gameIndex);
    }
    enter(Phase::Idle);
    emit finished();
}

void FileLoader::enter(Phase phase) {
    phase_ = phase;
    emit phaseChanged();
}

} // namespace adoube
