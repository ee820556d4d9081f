#pragma once

#include "app/progress/progress.hpp"
#include "app/storage/save_queue.hpp"

#include <memory>

namespace inarow {

/// Progress that is kept in a folder's progress.json. What is saved is each change, made again to
/// the file as it then is and under a lock, so no window loses another's results.
class StoredProgress : public Progress {
    Q_OBJECT

public:
    /// With no folder, nothing is stored. It reads nothing until load().
    StoredProgress(const QString& folder, SaveQueue& queue);
    ~StoredProgress() override;

    /// Reads the file on the queue's thread, and so takes in what other windows have done.
    void load();

signals:
    /// The file was damaged, or is from a newer version. It is told once.
    void troubleFound(const QString& remark);

protected:
    void keep(const Change& change) override;

private:
    struct Exchange;

    Q_INVOKABLE void takeNews();

    SaveQueue& queue_;
    /// All that the queue's thread touches.
    std::shared_ptr<Exchange> exchange_;
    QString trouble_;
};

} // namespace inarow
